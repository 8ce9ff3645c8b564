using System;
using System.Collections.Generic;
using StandIn;
using UnityEngine.SceneManagement;

namespace UnityEngine
{
    public sealed class GameObject : Object
    {
        internal readonly List<Component> Components = new List<Component>();
        internal int SceneId;
        internal bool Active = true;

        public GameObject() : this("New Game Object") { }
        public GameObject(string name) : this(name, SceneManager.GetActiveScene().Id, typeof(Transform)) { }

        public GameObject(string name, params Type[] components)
            : this(name, SceneManager.GetActiveScene().Id, Array.Find(components, typeof(Transform).IsAssignableFrom) ?? typeof(Transform))
        {
            foreach (var type in components)
            {
                if (!typeof(Transform).IsAssignableFrom(type)) AddComponent(type);
            }
        }

        internal GameObject(string name, int scene, Type transformType)
        {
            this.name = name;
            SceneId = scene;
            Attach(transformType);
            World.Add(this);
        }

        public Transform transform => (Transform)Living()[0];
        public GameObject gameObject => this;
        public Scene scene => new Scene { Id = transform.root.gameObject.SceneId };
        public string tag { get; set; } = "Untagged";
        public int layer { get; set; }
        public bool activeSelf => Active;
        public bool activeInHierarchy => Active && (transform.parent == null || transform.parent.gameObject.activeInHierarchy);

        public static GameObject Find(string name) => World.Objects.Find(candidate => candidate.activeInHierarchy && candidate.IsAt(name));
        public static GameObject FindWithTag(string tag) =>
            World.Objects.Find(candidate => candidate.activeInHierarchy && candidate.tag == tag);

        public void SetActive(bool value)
        {
            Active = value;
            foreach (var script in GetComponentsInChildren<MonoBehaviour>(true)) script.Refresh();
        }

        public bool CompareTag(string tag) => this.tag == tag;
        public T AddComponent<T>() where T : Component => (T)AddComponent(typeof(T));

        public Component AddComponent(Type componentType)
        {
            var component = Attach(componentType);
            (component as MonoBehaviour)?.Refresh();
            return component;
        }

        public T GetComponent<T>() => (T)(object)GetComponent(typeof(T));
        public Component GetComponent(Type type) => Living().Find(type.IsInstanceOfType);
        public T[] GetComponents<T>() =>
            Living().FindAll(component => component is T).ConvertAll(component => (T)(object)component).ToArray();
        public T GetComponentInChildren<T>() => Array.Find(GetComponentsInChildren<T>(), _ => true);
        public T GetComponentInParent<T>() =>
            GetComponent<T>() ?? (transform.parent == null ? default : transform.parent.GetComponentInParent<T>());
        public T[] GetComponentsInChildren<T>() => GetComponentsInChildren<T>(false);

        public T[] GetComponentsInChildren<T>(bool includeInactive)
        {
            var found = new List<T>(GetComponents<T>());
            foreach (Transform child in transform)
            {
                if (includeInactive || child.gameObject.Active)
                    found.AddRange(child.gameObject.GetComponentsInChildren<T>(includeInactive));
            }
            return found.ToArray();
        }

        internal Component Attach(Type type)
        {
            var component = (Component)Activator.CreateInstance(type, true);
            component.Owner = this;
            Components.Add(component);
            return component;
        }

        internal override void Release()
        {
            foreach (Transform child in transform) DestroyImmediate(child.gameObject);
            for (var i = Components.Count - 1; i > 0; i--) DestroyImmediate(Components[i]);
            transform.Unlink();
            transform.Destroyed = true;
            World.Remove(this);
        }

        List<Component> Living() => ((GameObject)Alive()).Components;

        bool IsAt(string path)
        {
            var slash = path.LastIndexOf('/');
            if (name != path.Substring(slash + 1)) return false;
            if (slash <= 0) return slash < 0 || transform.parent == null;
            return transform.parent != null && transform.parent.gameObject.IsAt(path.Substring(0, slash));
        }
    }

    public class Component : Object
    {
        internal GameObject Owner;

        // A component made with `new` gets an object that belongs to no scene.
        public GameObject gameObject => ((Component)Alive()).Owner ??= new GameObject("", 0, typeof(Transform));
        public Transform transform => gameObject.transform;
        public string tag { get => gameObject.tag; set => gameObject.tag = value; }

        public bool CompareTag(string tag) => gameObject.CompareTag(tag);
        public T GetComponent<T>() => gameObject.GetComponent<T>();
        public T[] GetComponents<T>() => gameObject.GetComponents<T>();
        public T GetComponentInParent<T>() => gameObject.GetComponentInParent<T>();
        public T GetComponentInChildren<T>() => gameObject.GetComponentInChildren<T>();
        public T[] GetComponentsInChildren<T>() => gameObject.GetComponentsInChildren<T>();

        /// <summary>Takes the component's values from its entry in a scene file. Built-in components override this.</summary>
        internal virtual void Read(SceneEntry entry) { }

        internal override void Release() => Owner?.Components.Remove(this);
    }

    public class Behaviour : Component
    {
        bool switchedOn = true;

        public bool enabled
        {
            get => switchedOn;
            set
            {
                switchedOn = value;
                (this as MonoBehaviour)?.Refresh();
            }
        }

        public bool isActiveAndEnabled => switchedOn && gameObject.activeInHierarchy;

        internal override void Read(SceneEntry entry) => switchedOn = entry.Number("m_Enabled", 1) != 0;
    }
}
