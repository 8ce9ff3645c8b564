using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEngine;

namespace UnityAgentBridge
{
    [BridgeCommand("Version 1's name for `prefab info`, `hierarchy` and `create`.", Group = "Version 1")]
    sealed class ManagePrefabsCommand : Command
    {
        const string Info = "get-info", Listing = "get-hierarchy", Create = "create";

        [Param("get-info, get-hierarchy or create.")]
        public string PrefabAction = null;

        [Param("The same as --prefab-action.")]
        public string Action = null;

        [Param("The prefab.", Required = true)]
        public string PrefabPath = null;

        [Param("For create: the object.")]
        public string ObjectName = null;

        [Param("The same as --object-name.")]
        public string Object = null;

        [Param("For create: the object may be inactive.")]
        public bool SearchInactive = false;

        [Param("For create: replace the prefab if there is one.")]
        public bool AllowOverwrite = false;

        [Param("For create: cut the link of an instance first.")]
        public bool UnlinkIfInstance = false;

        string Verb => (PrefabAction ?? Action)?.ToLowerInvariant();
        string Address => ObjectName ?? Object;

        public override string Validate() =>
            Verb is not (Info or Listing or Create) ? $"--action must be {Info}, {Listing} or {Create}."
            : Verb == Create && string.IsNullOrEmpty(Address) ? "To create a prefab, name the object with --object." : null;

        public override Reply Run()
        {
            try
            {
                var json = Verb == Create ? Created() : Verb == Info ? Described(Prefabs.Asset(PrefabPath)) : Listed(Prefabs.Asset(PrefabPath));
                json["prefabAction"] = Verb;
                return Reply.Success(json);
            }
            catch (Refused refused) when (Job.Request.IsVersion1)
            {
                // Version 1 calls whatever it cannot do an error.
                return Reply.NotRun(refused.Reply.Code, refused.Message);
            }
        }

        static JObject Start(GameObject root, string message) => new JObject
        {
            ["prefabPath"] = AssetDatabase.GetAssetPath(root),
            ["message"] = message,
            ["rootObjectName"] = root.name,
            ["childCount"] = root.transform.childCount,
        };

        static JArray Types(GameObject thing) =>
            new JArray(thing.GetComponents<Component>().Select(part => part ? part.GetType().FullName : Components.MissingScript));

        static JObject Described(GameObject root)
        {
            var (json, summary) = (Start(root, $"Described {root.name}."), PrefabInfoCommand.Summary(root));
            (json["guid"], json["prefabType"], json["rootComponentTypes"]) = (summary["guid"], summary["type"], Types(root));
            (json["isVariant"], json["parentPrefab"]) = (summary["base"] != null, summary["base"] ?? "");
            return json;
        }

        static JObject Listed(GameObject root)
        {
            var items = new JArray();
            // For each object: its path, the prefab that it came from, and how deep that is nested.
            var places = new Dictionary<Transform, (string Path, string Prefab, int Depth)>();
            foreach (var (thing, depth) in PrefabHierarchyCommand.Walk(root))
            {
                var nested = depth == 0 ? null : Prefabs.NestedPath(thing.gameObject);
                var above = depth == 0 ? (Path: "", Prefab: AssetDatabase.GetAssetPath(root), Depth: 0) : places[thing.parent];
                var path = depth == 0 ? thing.name : above.Path + "/" + thing.name;
                var own = places[thing] = (path, nested ?? above.Prefab, above.Depth + (nested == null ? 0 : 1));
                items.Add(new JObject
                {
                    ["name"] = thing.name,
                    ["instanceId"] = ObjectIds.Number(thing.gameObject),
                    ["path"] = own.Path,
                    ["activeSelf"] = thing.gameObject.activeSelf,
                    ["childCount"] = thing.childCount,
                    ["componentTypes"] = Types(thing.gameObject),
                    ["isPrefabRoot"] = depth == 0,
                    ["isNestedRoot"] = nested != null,
                    ["nestingDepth"] = own.Depth,
                    ["assetPath"] = own.Prefab,
                    ["parentPath"] = nested == null ? "" : above.Prefab,
                });
            }
            var json = Start(root, $"Listed {Words.Count(items.Count, "object")}.");
            (json["total"], json["items"]) = (items.Count, items);
            return json;
        }

        JObject Created()
        {
            var thing = ObjectPaths.Find(Address);
            if (!SearchInactive && !thing.activeInHierarchy)
                throw new Refused("no_such_object", $"{Address} is inactive. Add --search-inactive.");
            if (!UnlinkIfInstance && PrefabUtility.IsPartOfPrefabInstance(thing))
                throw new Refused("prefab_instance", $"{Address} is part of a prefab instance. Add --unlink-if-instance.");
            if (!AllowOverwrite && NewPath.Check(PrefabPath, ".prefab", true) is var path && AssetPaths.Exists(path))
                throw Refused.NotNow("exists", $"{path} exists already. Choose another path, or add --allow-overwrite.");
            var create = new PrefabCreateCommand
            {
                Job = Job,
                Object = Address,
                Path = PrefabPath,
                Overwrite = AllowOverwrite,
                Unpack = UnlinkIfInstance
            };
            var made = create.Run().Result;
            var json = Start(Prefabs.Asset((string)made["prefab"]), $"Saved {made["path"]} as {made["prefab"]}.");
            (json["instanceId"], json["instanceName"]) = (ObjectIds.Number(thing), thing.name);
            (json["componentCount"], json["wasUnlinked"], json["wasReplaced"]) = (Types(thing).Count, made["unpacked"], made["replaced"]);
            if (made["unsaved"] is { } unsaved) json["unsaved"] = unsaved;
            return json;
        }
    }
}
