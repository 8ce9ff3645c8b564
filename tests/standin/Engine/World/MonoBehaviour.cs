using System;
using System.Collections;
using System.Collections.Generic;
using System.Reflection;
using StandIn;

namespace UnityEngine
{
    /// <summary>Scripts get their messages only in Play Mode.</summary>
    public class MonoBehaviour : Behaviour
    {
        const BindingFlags Own = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        static readonly Dictionary<(Type, string), MethodInfo> messages = new Dictionary<(Type, string), MethodInfo>();

        internal bool Awoken, Started, Running;

        public static void print(object message) => Debug.Log(message);

        public Coroutine StartCoroutine(IEnumerator routine) => Coroutine.Begin(this, routine);
        public void StopCoroutine(Coroutine routine) => routine.Done = true;
        public void StopAllCoroutines() => Coroutine.EndAll(this);

        /// <summary>Sends Awake, OnEnable or OnDisable, as far as they are due.</summary>
        internal void Refresh()
        {
            if (!World.Live || Destroyed || Owner == null) return;
            if (!Owner.activeInHierarchy) StopAllCoroutines();
            else if (!Awoken)
            {
                Awoken = true;
                Send("Awake");
            }
            if (Destroyed || Running == isActiveAndEnabled) return;
            Running = !Running;
            Send(Running ? "OnEnable" : "OnDisable");
        }

        internal void Send(string message)
        {
            var key = (GetType(), message);
            if (!messages.TryGetValue(key, out var method))
            {
                for (var type = GetType(); method == null && type != typeof(MonoBehaviour); type = type.BaseType)
                    method = type.GetMethod(message, Own, null, Type.EmptyTypes, null);
                messages[key] = method;
            }
            if (method == null) return;
            Frames.Sample($"{GetType().Name}.{message}() [Invoke]", () => Native.RunScripts(() =>
            {
                if (method.Invoke(this, null) is IEnumerator routine) StartCoroutine(routine);
            }));
        }

        internal override void Read(SceneEntry entry)
        {
            base.Read(entry);
            for (var type = GetType(); type != typeof(MonoBehaviour); type = type.BaseType)
            {
                foreach (var field in type.GetFields(Own))
                {
                    var serialized = field.IsPublic || field.IsDefined(typeof(SerializeField), false);
                    if (serialized && entry.Value(field.Name, field.FieldType) is object value) field.SetValue(this, value);
                }
            }
        }

        internal override void Release()
        {
            if (Running) Send("OnDisable");
            Running = false;
            if (Awoken) Send("OnDestroy");
            StopAllCoroutines();
            base.Release();
        }
    }
}
