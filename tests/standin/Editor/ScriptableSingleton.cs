using UnityEngine;

namespace UnityEditor
{
    /// <summary>Unlike Unity's, it keeps no fields across a reload.</summary>
    public class ScriptableSingleton<T> : ScriptableObject where T : ScriptableObject
    {
        static T made;

        protected ScriptableSingleton() { }

        public static T instance => made ??= CreateInstance<T>();
    }
}
