using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityAgentBridge
{
    /// <summary>Components by type name, and BoxCollider[1] for one of several. Each method throws <see cref="Refused"/>.</summary>
    static class Components
    {
        public const string Help = "Its type, as in Rigidbody, or BoxCollider[1] for the second of several.";
        public const string MissingScript = "MissingScript";

        static ILookup<string, Type> types;

        /// <summary>The object itself, or a component's. Null for anything else.</summary>
        public static GameObject OwnerOf(Object thing) => thing as GameObject ?? (thing as Component)?.gameObject;

        public static bool HasMissingScript(GameObject owner) => Array.Exists(owner.GetComponents<Component>(), part => !part);

        /// <summary>In the Inspector's order.</summary>
        public static List<string> Names(GameObject owner) => Names(owner.GetComponents<Component>());

        public static string NameOf(Component part)
        {
            var parts = part.GetComponents<Component>();
            return Names(parts)[Array.IndexOf(parts, part)];
        }

        static List<string> Names(Component[] parts)
        {
            var names = Array.ConvertAll(parts, part => part ? part.GetType().Name : MissingScript);
            return names.Select((name, at) => new PathStep(name,
                names.Count(other => other == name) > 1 ? names.Take(at).Count(other => other == name) : PathStep.Any).ToString()).ToList();
        }

        /// <summary>The name GameObject gives the owner itself, which holds the tag, the layer and the static flags.</summary>
        public static Object FindOrOwner(GameObject owner, string name) =>
            Spelling.Same(name, nameof(GameObject)) ? owner : (Object)Find(owner, name);

        /// <summary>A base class will do, such as Collider.</summary>
        public static Component Find(GameObject owner, string name)
        {
            var bracket = PathStep.IndexAt(name, out var index);
            var wanted = bracket < 0 ? name : name.Substring(0, bracket);
            if (Spelling.Same(wanted, MissingScript))
                throw new Refused("missing_script",
                    "A component whose script is lost has no values. Restore the script, or `component remove` it.");
            var parts = owner.GetComponents<Component>().Where(part => part).ToList();
            var found = parts.FindAll(part => IsCalled(part.GetType(), wanted));
            if (found.Count == 0) found = parts.FindAll(part => Is(part, wanted));
            if (bracket < 0 ? found.Count == 1 : index < found.Count) return found[Math.Max(index, 0)];
            var path = ObjectPaths.Of(owner.transform);
            throw bracket < 0 && found.Count > 1
                ? new Refused("ambiguous_component",
                    $"{path} has {found.Count} that fit '{name}'. Name one: {string.Join(", ", found.Select(NameOf))}.")
                : new Refused("no_such_component", $"{path} has no {Words.Clip(name, 100)}. It has {string.Join(", ", Names(owner))}.");
        }

        /// <summary>Whether its class or one of its base classes has this name.</summary>
        public static bool Is(Object thing, string typeName)
        {
            for (var type = thing.GetType(); type != null; type = type.BaseType)
                if (IsCalled(type, typeName)) return true;
            return false;
        }

        public static IEnumerable<Type> Required(Type type) => type.GetCustomAttributes(typeof(RequireComponent), true)
            .Cast<RequireComponent>().SelectMany(needs => new[] { needs.m_Type0, needs.m_Type1, needs.m_Type2 }).Where(each => each != null);

        /// <summary>Whether adding the one brings the other along. Requirements may form a cycle.</summary>
        public static bool Needs(Type type, Type other)
        {
            var all = new List<Type> { type };
            for (var i = 0; i < all.Count; i++) all.AddRange(Required(all[i]).Except(all).ToList());
            return all.Contains(other);
        }

        /// <summary>The one component class with this name, with or without its namespace.</summary>
        public static Type TypeOf(string name)
        {
            types ??= TypeCache.GetTypesDerivedFrom<Component>().ToLookup(type => type.Name, StringComparer.OrdinalIgnoreCase);
            var leaf = name.Substring(name.LastIndexOf('.') + 1);
            var found = types[leaf].Where(type => IsCalled(type, name)).ToList();
            if (found.Count > 1 && found.FindAll(TypeSearch.IsUsable) is { Count: > 0 } usable) found = usable;
            if (found.Count > 1 && found.FindAll(type => type.FullName == name) is { Count: > 0 } exact) found = exact;
            if (found.Count == 1) return found[0];
            if (found.Count > 1)
                throw new Refused("ambiguous_type", $"'{name}' fits several components: {string.Join(", ", found.Select(TypeNames.Full))}.");
            var known = types.Select(same => same.Key).ToList();
            var hint = Spelling.Offer(Spelling.Nearest(leaf, known).Concat(known.Where(each => Spelling.Contains(each, leaf))));
            throw new Refused("no_such_type", $"There is no component '{Words.Clip(name, 100)}'. " +
                (hint ?? "A new script needs `unity-bridge compile` first, and one of Unity's needs its module or package."));
        }

        static bool IsCalled(Type type, string name) => Spelling.Same(type.Name, name) ||
            (name.Contains(".") && ("." + TypeNames.Full(type)).EndsWith("." + name, StringComparison.OrdinalIgnoreCase));
    }
}
