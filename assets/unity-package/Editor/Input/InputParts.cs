using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace UnityAgentBridge
{
    enum PointerButton { Left, Right, Middle }

    /// <summary>The keyboard and mouse of the Input System.</summary>
    interface IInputDevices
    {
        IEnumerable<string> KeyNames { get; }

        /// <summary>Why this project's game cannot be sent input, or null.</summary>
        Reply Refusal { get; }

        /// <summary>Sends all input to the game, and calls back around each of its input updates.</summary>
        /// <returns>The settings that it changed, for <see cref="Close"/>.</returns>
        string Open(Action beforeUpdate, Action afterUpdate);

        /// <summary>Call it just before an input update.</summary>
        void Send(InputStep step);

        /// <summary>Whether the game sees the step. Call it just after an input update.</summary>
        bool Shows(InputStep step);

        /// <param name="abruptly">Something may be held, and no further frame can be counted on.</param>
        void Close(string settings, bool abruptly);
    }

    /// <summary>The EventSystem of uGUI.</summary>
    interface IUiPointer
    {
        /// <param name="pressed">The object that took the click.</param>
        /// <param name="reached">False if it is unknown whether a real pointer could reach the object.</param>
        /// <returns>Null, or why it was not clicked.</returns>
        Reply Click(GameObject target, PointerButton button, out string pressed, out bool reached);
    }

    static class InputParts
    {
        /// <summary>Null in a project without the package that the part needs, where its assembly is not compiled.</summary>
        public static T Make<T>() where T : class =>
            TypeCache.GetTypesDerivedFrom(typeof(T)).FirstOrDefault() is { } type ? (T)Activator.CreateInstance(type) : null;
    }
}
