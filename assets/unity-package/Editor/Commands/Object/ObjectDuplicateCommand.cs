using System;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityAgentBridge
{
    [BridgeCommand("Copy an object with its children, beside the original. Prefab instances stay linked.", Group = "Author",
        Examples = new[] { "object duplicate Goblin --name Scout --position 4,0,0" })]
    sealed class ObjectDuplicateCommand : ObjectCommand
    {
        [Param("The copy's name. By default a free one, such as Goblin (1).")]
        public string Name = null;

        [Param(Placement.PositionHelp)]
        public string Position = null;

        public override string Validate() => Name?.Trim() == "" ? "The copy needs a name." : Placement.Problem(Position, null, null);

        protected override JObject Edit(EditScope edit, GameObject thing)
        {
            EditScope.CheckNotPrefabRoot(thing, "duplicated");
            var above = thing.transform.parent;
            var linked = Array.Exists(thing.GetComponentsInChildren<Transform>(true),
                each => PrefabUtility.IsAnyPrefabInstanceRoot(each.gameObject));
            var copy = linked ? AsMenuDoes(thing)
                : above ? edit.Create(_ => UnityEngine.Object.Instantiate(thing, above, false), above.gameObject)
                : edit.Create(_ => UnityEngine.Object.Instantiate(thing), null, SceneList.Label(thing.scene));
            edit.Change(copy).name = Name ?? thing.name;
            // Not GetUniqueNameForSibling, which looks for a root's siblings in the active scene.
            if (Name == null) GameObjectUtility.EnsureUniqueNameForSibling(copy);
            if (Position != null) new Placement(Position, null, null).Apply(edit.Change(copy.transform));
            return EditScope.Identify(copy);
        }

        /// <summary>Instantiate would cut the links to prefabs. This records its own Undo.</summary>
        static GameObject AsMenuDoes(GameObject thing)
        {
            if (PrefabContents.IsCopy(thing))
                throw new Refused("prefab_instance", $"{ObjectPaths.Of(thing.transform)} holds a nested prefab, whose link a copy would lose. " +
                    "Use `prefab instantiate --parent`.");
            var selected = Selection.objects;
            Selected.Set(thing);
            try
            {
                Unsupported.DuplicateGameObjectsUsingPasteboard();
                return Selection.activeGameObject is var copy && copy && copy != thing ? copy
                    : throw new Refused("cannot_duplicate",
                        $"Unity would not duplicate {ObjectPaths.Of(thing.transform)}. `console` has its reason.");
            }
            finally
            {
                Selection.objects = selected;
            }
        }
    }
}
