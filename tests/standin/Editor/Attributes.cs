using System;

namespace UnityEditor
{
    [AttributeUsage(AttributeTargets.Class)]
    public class InitializeOnLoadAttribute : Attribute { }

    [AttributeUsage(AttributeTargets.Method)]
    public class InitializeOnLoadMethodAttribute : Attribute { }

    public abstract class CallbackOrderAttribute : Attribute
    {
        protected int m_CallbackOrder;

        internal int callbackOrder => m_CallbackOrder;
    }

    public sealed class MenuCommand
    {
        public UnityEngine.Object context;

        public MenuCommand(UnityEngine.Object inContext) => context = inContext;
    }

    [AttributeUsage(AttributeTargets.Method, AllowMultiple = true)]
    public sealed class MenuItem : Attribute
    {
        public string menuItem;
        public bool validate;
        public int priority;

        public MenuItem(string itemName) : this(itemName, false) { }
        public MenuItem(string itemName, bool isValidateFunction) : this(itemName, isValidateFunction, 1000) { }

        public MenuItem(string itemName, bool isValidateFunction, int priority)
        {
            menuItem = itemName;
            validate = isValidateFunction;
            this.priority = priority;
        }
    }
}

namespace UnityEditor.Callbacks
{
    public sealed class DidReloadScripts : CallbackOrderAttribute
    {
        public DidReloadScripts() : this(1) { }
        public DidReloadScripts(int callbackOrder) => m_CallbackOrder = callbackOrder;
    }
}
