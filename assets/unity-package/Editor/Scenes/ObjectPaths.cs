using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor.SceneManagement;
using UnityEngine;

namespace UnityAgentBridge
{
    /// <summary>Objects of the open scenes by hierarchy path, such as Canvas/Menu/Start. Inactive ones count.</summary>
    static class ObjectPaths
    {
        const int MaxListed = 8;

        /// <summary>Unlike a walk of the scenes' roots, this also reaches what DontDestroyOnLoad keeps.</summary>
        public static IEnumerable<T> All<T>() where T : Component => Resources.FindObjectsOfTypeAll<T>().Where(each => InScene(each.gameObject));

        public static string Of(Transform thing) => thing.parent ? Of(thing.parent) + "/" + thing.name : thing.name;

        /// <summary>
        /// Takes a whole path, the end of one, or an id, and gives the one object with a T that fits.
        /// Otherwise it gives null, and a failure that lists the candidates or the nearest names.
        /// </summary>
        public static T Find<T>(string path, out Reply failure) where T : Component
        {
            var wanted = path.Trim('/');
            var all = All<T>().ToList();
            var found = all.FindAll(each => wanted.EndsWith(each.name, StringComparison.Ordinal) && EndsWith(Of(each.transform), wanted));
            if (found.FindAll(each => Of(each.transform) == wanted) is { Count: > 0 } whole) found = whole;
            if (found.Count == 0) found = all.FindAll(each => ObjectIds.Of(each.gameObject) == wanted);
            var noun = typeof(T) == typeof(Transform) ? "object" : typeof(T).Name.ToLowerInvariant();
            failure = found.Count == 1 ? null : found.Count == 0 ? Missing(noun, wanted, all) : Ambiguous(noun, wanted, found);
            return failure == null ? found[0] : null;
        }

        static bool InScene(GameObject thing) =>
            thing.scene.IsValid() && (thing.hideFlags & HideFlags.HideInHierarchy) == 0 && !EditorSceneManager.IsPreviewScene(thing.scene);

        static bool EndsWith(string path, string end) => ("/" + path).EndsWith("/" + end, StringComparison.Ordinal);

        static Reply Missing(string noun, string wanted, IReadOnlyList<Component> all)
        {
            var name = wanted.Substring(wanted.LastIndexOf('/') + 1);
            var byName = all.ToLookup(each => each.name);
            var names = byName.Select(group => group.Key).ToList();
            var near = Spelling.Nearest(name, names).Concat(names.Where(each => Spelling.Contains(each, name)));
            var hint = Spelling.Offer(near.SelectMany(each => byName[each]).Select(each => Of(each.transform))) ??
                (all.Count == 0 ? "They have none." : $"They have {Listed(all, each => Of(each.transform))}.");
            return Reply.Failure("no_such_object", $"The open scenes have no {noun} '{Words.Clip(wanted, 100)}'. {hint}");
        }

        static Reply Ambiguous(string noun, string wanted, IReadOnlyList<Component> found) => Reply.Failure("ambiguous_object",
            $"'{Words.Clip(wanted, 100)}' fits {Words.Count(found.Count, noun)}. Give a longer path or an id: " +
            Listed(found, each => $"{Of(each.transform)} (id {ObjectIds.Of(each.gameObject)})") + ".");

        static string Listed(IReadOnlyList<Component> things, Func<Component, string> describe) =>
            string.Join(", ", things.Take(MaxListed).Select(describe)) + (things.Count > MaxListed ? $" and {things.Count - MaxListed} more" : "");
    }
}
