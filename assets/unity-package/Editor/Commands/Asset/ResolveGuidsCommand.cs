using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using Newtonsoft.Json.Linq;
using UnityEditor;

namespace UnityAgentBridge
{
    [BridgeCommand("Say which asset each GUID names, and whether a script has a class. `asset validate` asks this.", Group = "Plumbing",
        ReadOnly = true, Examples = new[] { "resolve-guids 55baaa1b114e4da89d972a53c52c4795" })]
    sealed class ResolveGuidsCommand : SlicedCommand
    {
        [Param("The GUIDs. Those that name nothing are left out of the answer.", Positional = true)]
        public string[] Guids = { };

        [Param("An object in an asset, as GUID:FILEID. It is listed if it is `missing`, or if Unity's import is `outdated`.")]
        public string[] Objects = { };

        readonly Dictionary<string, HashSet<long>> loaded = new Dictionary<string, HashSet<long>>();

        protected override IEnumerable<Reply> Work()
        {
            var assets = new JObject();
            foreach (var guid in Guids)
            {
                yield return null;
                var path = AssetDatabase.GUIDToAssetPath(guid);
                // Unity remembers the paths of assets deleted in this session.
                if (!AssetFiles.IsImported(path) || !AssetFiles.IsOnDisk(path)) continue;
                var asset = new JObject { ["path"] = AssetFiles.OnDisk(path) };
                if (Spelling.Same(Path.GetExtension(path), ".cs"))
                    asset["has_class"] = AssetDatabase.LoadAssetAtPath<MonoScript>(path)?.GetClass() != null;
                assets[guid] = asset;
            }
            var (missing, outdated) = (new JArray(), new JArray());
            foreach (var each in Objects)
            {
                yield return null;
                var parts = each.Split(':');
                var path = AssetDatabase.GUIDToAssetPath(parts[0]);
                if (!AssetFiles.IsImported(path) || UnseenEdits.In(path) || UnseenEdits.In(path + ".meta")) outdated.Add(each);
                else if (!long.TryParse(parts.Last(), NumberStyles.Integer, CultureInfo.InvariantCulture, out var id) || !Holds(path, id))
                    missing.Add(each);
            }
            yield return Reply.Success(new JObject
            {
                ["unsaved"] = AssetFiles.Unsaved(),
                ["assets"] = assets,
                ["missing"] = missing,
                ["outdated"] = outdated,
            });
        }

        /// <summary>Loading a model or a texture is slow, so that only confirms a miss. A scene cannot be loaded this way.</summary>
        bool Holds(string path, long id)
        {
            if (AssetFiles.IsScene(path) || AssetDatabase.GetTypeFromPathAndFileID(path, id) != null) return true;
            if (!loaded.TryGetValue(path, out var ids))
            {
                loaded[path] = ids = new HashSet<long>();
                foreach (var part in AssetDatabase.LoadAllAssetsAtPath(path))
                    if (part && AssetDatabase.TryGetGUIDAndLocalFileIdentifier(part, out _, out long own)) ids.Add(own);
            }
            return ids.Contains(id);
        }
    }
}
