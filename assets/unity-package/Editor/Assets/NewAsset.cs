using System;
using System.IO;
using Newtonsoft.Json.Linq;
using UnityEditor;
using Object = UnityEngine.Object;

namespace UnityAgentBridge
{
    static class NewAsset
    {
        /// <summary>Fills a new object while it is only in memory, so that a wrong value leaves nothing behind, and then saves it.</summary>
        /// <param name="path">From <see cref="NewPath.Check"/>.</param>
        /// <param name="fill">Gives the result.</param>
        public static Reply Save(Command command, Object fresh, string path, Func<JObject> fill)
        {
            try
            {
                fresh.name = Path.GetFileNameWithoutExtension(NewPath.CheckImported(path));
                var result = fill();
                var replaces = AssetFiles.IsOnDisk(path);
                if (replaces)
                {
                    AssetFiles.CheckNotInUse(path);
                    AssetDatabase.ImportAsset(path);
                }
                JObject Result() => With(result, path, replaces);
                if (replaces && AssetDatabase.GetMainAssetTypeAtPath(path) == fresh.GetType())
                    // CreateAsset would destroy the object that open scenes refer to.
                    return EditScope.Run(command, false, edit =>
                    {
                        EditorUtility.CopySerialized(fresh, edit.Change(edit.Asset<Object>(path)));
                        return Result();
                    });
                AssetFiles.WriteInFolders(path, () =>
                {
                    AssetDatabase.CreateAsset(fresh, path);
                    if (!EditorUtility.IsPersistent(fresh)) throw AssetFiles.Failed($"create {path}");
                    // Filling it made it dirty, which the next edit would take for someone's unsaved work.
                    SaveFilter.Save(fresh);
                });
                return Reply.Success(Result());
            }
            finally
            {
                if (!EditorUtility.IsPersistent(fresh)) Object.DestroyImmediate(fresh);
            }
        }

        static JObject With(JObject result, string path, bool replaced)
        {
            (result["path"], result["guid"], result["replaced"]) = (path, AssetDatabase.AssetPathToGUID(path), replaced);
            return result;
        }
    }
}
