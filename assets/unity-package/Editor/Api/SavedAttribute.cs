using System;

namespace UnityAgentBridge
{
    /// <summary>
    /// Keeps a field of a running command across domain reloads: a string, bool, number or enum,
    /// or an object, made by the field's initializer, that has saved fields of its own.
    /// </summary>
    [AttributeUsage(AttributeTargets.Field)]
    public sealed class SavedAttribute : Attribute { }
}
