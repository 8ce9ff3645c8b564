using System;

namespace UnityAgentBridge
{
    /// <summary>An enum whose choices are Unity's own words, and so are not put in kebab case.</summary>
    [AttributeUsage(AttributeTargets.Enum)]
    sealed class KeepsSpellingAttribute : Attribute { }
}
