using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEngine;

namespace UnityAgentBridge
{
    [BridgeCommand("Describe a prefab, or list how an instance or variant differs from its prefab.", Group = "Author", ReadOnly = true,
        Examples = new[] { "prefab info Assets/Prefabs/Goblin.prefab", "prefab info Guard" })]
    sealed class PrefabInfoCommand : SlicedCommand
    {
        [Param("A prefab by path or GUID, or an object in an instance.", Positional = true, Required = true)]
        public string Target = null;

        [Param("List at most this many overrides and instances; 0 for all.", Min = 0)]
        public int Limit = Overrides.DefaultLimit;

        protected override IEnumerable<Reply> Work()
        {
            var thing = AssetPaths.LooksLikeOne(Target) && !Target.Contains(":") ? Prefabs.Asset(Target) : ObjectPaths.Find(Target);
            if (!EditorUtility.IsPersistent(thing) || thing.transform.parent) yield return Reply.Success(OfInstance(thing));
            var (json, addresses, listed, total) = (OfAsset(thing), new Addresses(), new JArray(), 0);
            foreach (var (each, _) in Hierarchy.Walk(Hierarchy.Roots(SceneList.Loaded())))
            {
                if (Prefabs.IsInstanceOf(each.gameObject, thing) && (total++ < Limit || Limit == 0)) listed.Add(addresses.Of(each));
                yield return null;
            }
            json["instances"] = new JObject { ["total"] = total, ["items"] = listed };
            yield return Reply.Success(json);
        }

        internal static JObject Summary(GameObject root)
        {
            var path = AssetDatabase.GetAssetPath(root);
            var json = new JObject
            {
                ["path"] = path,
                ["guid"] = AssetDatabase.AssetPathToGUID(path),
                ["type"] = PrefabUtility.GetPrefabAssetType(root).ToString(),
                ["components"] = new JArray(Components.Names(root)),
                ["children"] = root.transform.childCount,
                ["objects"] = Prefabs.Family(root).Count(),
            };
            if (Prefabs.SourcePath(root) is { } basis) json["base"] = basis;
            return json;
        }

        JObject OfAsset(GameObject root)
        {
            var json = Summary(root);
            json["nested"] = new JArray(Prefabs.Family(root).Skip(1).Select(Prefabs.NestedPath).Where(path => path != null).Distinct());
            if (json["base"] != null) json["overrides"] = Overrides.Describe(Overrides.Of(root), Limit);
            return json;
        }

        JObject OfInstance(GameObject thing)
        {
            var root = Prefabs.InstanceRoot(thing);
            var json = EditScope.Identify(root);
            (json["prefab"], json["overrides"]) = (Prefabs.SourcePath(root), Overrides.Describe(Overrides.Of(root), Limit));
            return json;
        }
    }
}
