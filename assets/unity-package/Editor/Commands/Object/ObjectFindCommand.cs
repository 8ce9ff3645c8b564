using System;
using System.Collections.Generic;
using Newtonsoft.Json.Linq;
using UnityEngine;

namespace UnityAgentBridge
{
    [BridgeCommand("Find objects that fit all the given tests, inactive ones too, in the Hierarchy's order.", Group = "Author", ReadOnly = true,
        Examples = new[] { "object find --component Camera", "object find --path 'Canvas/**' --name cheer" })]
    sealed class ObjectFindCommand : WalkCommand
    {
        [Param("A part of the name, or the whole with * and ?. Letter case does not count.")]
        public string Name = null;

        [Param("Has this tag.")]
        public string Tag = null;

        [Param("Is on this layer.")]
        public string Layer = null;

        [Param("Has a component of this type, or of one derived from it. MissingScript finds lost scripts.")]
        public string Component = null;

        [Param("The whole path, where * and ? stay within one level and ** crosses levels.")]
        public string Path = null;

        [Param("Look only at this object or prefab and below it, or with SCENE: at one scene.")]
        public string Under = null;

        readonly List<Predicate<GameObject>> tests = new List<Predicate<GameObject>>();
        (Transform Parent, bool Fits) latest;

        protected override IEnumerable<(Transform Thing, int Depth)> Walk()
        {
            if (Layer != null && Typed.Layer(Layer, "--layer") is var layer) tests.Add(thing => thing.layer == layer);
            if (Tag != null && Typed.Tag(Tag, "--tag") is var tag) tests.Add(thing => thing.CompareTag(tag));
            if (Name != null && (Wildcards.AreIn(Name) ? new Wildcards(Name) : null) is var name)
                tests.Add(thing => name?.Match(thing.name, levels: false) ?? Spelling.Contains(thing.name, Name));
            if (Spelling.Same(Component, Components.MissingScript))
                tests.Add(Components.HasMissingScript);
            // Not GetComponent, which makes an error message for each miss in the Editor.
            else if (Component != null && Components.TypeOf(Component) is var type) tests.Add(thing => thing.TryGetComponent(type, out _));
            if (Path != null && new Wildcards(Path.TrimStart('/')) is var path) tests.Add(thing => Fits(path, thing.transform));
            return Hierarchy.Walk(Tops(Under));
        }

        /// <summary>As it is printed, or by its names alone, so that Enemies/Goblin finds Enemies/Goblin[1] too.</summary>
        bool Fits(Wildcards pattern, Transform thing)
        {
            if (thing.parent is var parent && parent && !MayFit(pattern, parent, thing.name)) return false;
            var address = Addresses.Of(thing);
            if (pattern.Match(address, levels: true)) return true;
            return address.IndexOfAny(new[] { '[', ':', '\\' }) >= 0 && pattern.Match(Names(thing), levels: true);
        }

        /// <summary>Rules most objects out before their addresses are spelt, which is the dear part.</summary>
        bool MayFit(Wildcards pattern, Transform parent, string name)
        {
            if (!pattern.MayEndWith(name) && !pattern.MayEndWith(new PathStep(name, PathStep.Any).ToString())) return false;
            if (latest.Parent != parent) latest = (parent, pattern.MayStartWith(Addresses.Of(parent)) || pattern.MayStartWith(Names(parent)));
            return latest.Fits;
        }

        static string Names(Transform thing)
        {
            var names = new Stack<string>();
            for (; thing; thing = thing.parent) names.Push(thing.name);
            return string.Join("/", names);
        }

        protected override bool Matches(Transform thing)
        {
            foreach (var test in tests)
                if (!test(thing.gameObject)) return false;
            return true;
        }

        protected override void Describe(Transform thing, int depth, JObject json) => json["id"] = ObjectIds.Of(thing.gameObject);
    }
}
