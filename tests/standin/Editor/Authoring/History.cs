using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using Object = UnityEngine.Object;

namespace StandIn
{
    /// <summary>Puts something back as it was, and gives the way to reverse that.</summary>
    delegate Reversal Reversal();

    /// <summary>The Undo stack. A group grows until someone starts the next, which no tick does.</summary>
    static class History
    {
        sealed class Step
        {
            public int Group, Scene;
            public bool WasClean;
            public string Name;
            public Object Target;
            public Reversal Reverse;
        }

        static readonly List<Step> done = new List<Step>(), undone = new List<Step>();
        static readonly Dictionary<int, string> names = new Dictionary<int, string>();

        public static int Group = 1;

        public static string CurrentName { get => NameOf(Group); set => names[Group] = value; }

        /// <summary>The steps that Edit > Undo would offer, oldest first.</summary>
        public static List<string> Names() => done.Select(step => step.Group).Distinct().Select(NameOf).ToList();

        public static void Push(Object target, string name, Reversal reverse)
        {
            var scene = (target as GameObject ?? (target as Component)?.Owner)?.scene ?? default;
            done.Add(new Step { Group = Group, Scene = scene.Id, WasClean = !scene.isDirty, Name = name, Target = target, Reverse = reverse });
            undone.Clear();
            UnityEditor.ObjectChangeEvents.Recorded.Add(target);
            World.SetDirty(target);
        }

        public static void Collapse(int group)
        {
            for (var i = done.Count - 1; i >= 0 && done[i].Group > group; i--) done[i].Group = group;
        }

        public static void Undo() => Move(done, undone, done.LastOrDefault()?.Group ?? 0, true);
        public static void Redo() => Move(undone, done, undone.LastOrDefault()?.Group ?? 0, true);
        public static void Revert(int group) => Move(done, new List<Step>(), group, false);
        public static void Forget(int scene) => Forget((_, its) => its == scene);

        public static void Forget(Func<Object, int, bool> which)
        {
            done.RemoveAll(step => which(step.Target, step.Scene));
            undone.RemoveAll(step => which(step.Target, step.Scene));
        }

        /// <summary>An object's values as they are now, with the overrides of the prefab instance that it is in.</summary>
        public static Reversal Values(Object thing)
        {
            var (data, overrides) = (Serializer.Capture(thing, thing is IOpaque), thing.Instance is { } instance ? Values(instance) : null);
            return () =>
            {
                var back = Values(thing);
                Serializer.Apply(thing, data);
                overrides?.Invoke();
                if (thing) thing.Notify("OnValidate");
                return back;
            };
        }

        public static Reversal Place(Transform place)
        {
            var (parent, scene, index) = (place.Above, place.Owner.SceneId, place.GetSiblingIndex());
            return () =>
            {
                var back = Place(place);
                if (place) place.Put(parent, scene, index);
                return back;
            };
        }

        public static Reversal Removal(Object thing) => () =>
        {
            if (!thing) return Removal(thing);
            var inside = (thing as GameObject)?.WithAllInside() ?? new List<Object> { thing };
            var place = (thing as GameObject)?.transform;
            var (parent, scene, index) = (place?.Above, place?.Owner.SceneId ?? 0, place?.GetSiblingIndex() ??
                (thing as Component)?.Owner.Components.IndexOf((Component)thing));
            inside.ForEach(each => each.Restorable = true);
            thing.Discard();
            return () =>
            {
                inside.ForEach(each => each.Destroyed = false);
                place?.Put(parent, scene, index);
                if (thing is Component part) part.Owner.Components.Insert(Math.Min(index.Value, part.Owner.Components.Count), part);
                (thing as GameObject ?? (thing as Component)?.Owner)?.RefreshScripts();
                return Removal(thing);
            };
        };

        public static Reversal Swap(Transform present, Transform former) => () =>
        {
            present.Replace(former);
            return Swap(former, present);
        };

        /// <summary>Runs these in order, and their reversals in the opposite order.</summary>
        public static Reversal All(IEnumerable<Reversal> parts)
        {
            var listed = parts.ToList();
            return () => All(listed.ConvertAll(part => part()).AsEnumerable().Reverse());
        }

        static string NameOf(int group) =>
            names.TryGetValue(group, out var name) ? name : done.FindLast(step => step.Group == group)?.Name ?? "";

        static void Move(List<Step> from, List<Step> to, int group, bool exactly)
        {
            while (from.LastOrDefault() is { } step && (exactly ? step.Group == group : step.Group >= group))
            {
                from.RemoveAt(from.Count - 1);
                step.Reverse = step.Reverse();
                to.Add(step);
                World.SetDirty(step.Target);
                World.SetDirty(step.Scene);
                if (from == done && step.WasClean && Entry.Switch("undo_cleans_scene").Bool()) Native.Call("Undo", "clean_scene", step.Scene);
            }
            if (exactly) Group++;
        }
    }
}
