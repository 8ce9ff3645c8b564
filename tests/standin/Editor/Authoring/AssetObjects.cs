using System;
using System.Linq;
using StandIn;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public sealed partial class AssetDatabase
    {
        public static string AssetPathToGUID(string path) => AssetFile.GuidOf(path) ?? "";
        public static string GUIDToAssetPath(string guid) => AssetFile.PathOf(guid) ?? "";
        public static string GetAssetPath(Object assetObject) => assetObject ? assetObject.File?.Path ?? "" : "";
        public static bool Contains(Object obj) => EditorUtility.IsPersistent(obj);
        public static bool IsMainAsset(Object obj) => obj && obj.File?.Main == obj;
        public static bool IsSubAsset(Object obj) => Contains(obj) && !IsMainAsset(obj) && obj is not (GameObject or Component);
        public static Object LoadMainAssetAtPath(string assetPath) => AssetFile.At(assetPath)?.Main;
        public static Type GetMainAssetTypeAtPath(string assetPath) => LoadMainAssetAtPath(assetPath)?.GetType();
        public static T LoadAssetAtPath<T>(string assetPath) where T : Object => (T)LoadAssetAtPath(assetPath, typeof(T));
        public static void SaveAssets() => SaveThoseAllowed();
        public static void ReleaseCachedFileHandles() { }

        public static Type GetTypeFromPathAndFileID(string assetPath, long localIdentifierInFile) =>
            AssetFile.At(assetPath)?.Objects.Find(thing => thing.FileId == localIdentifierInFile)?.GetType();


        internal static bool IsImmutable(string path) => Native.CallFromAnyThread("asset_file", path ?? "").Get("immutable") is true;

        public static Object LoadAssetAtPath(string assetPath, Type type) =>
            LoadAllAssetsAtPath(assetPath).Prepend(LoadMainAssetAtPath(assetPath)).FirstOrDefault(type.IsInstanceOfType);

        public static Object[] LoadAllAssetsAtPath(string assetPath) =>
            AssetFile.At(assetPath)?.Objects.Where(thing => thing is not PrefabInstance).Select(thing => thing is IOpaque ? null : thing)
                .ToArray() ?? new Object[0];

        public static bool TryGetGUIDAndLocalFileIdentifier(Object obj, out string guid, out long localId)
        {
            (guid, localId) = (obj.File?.Guid ?? obj.MissingGuid ?? new string('0', 32), obj.FileId);
            return obj.File != null || obj.MissingGuid != null;
        }

        public static void SaveAssetIfDirty(Object obj)
        {
            if (obj.File is { IsDirty: true } file && MaySaveAlone(file.Path)) file.Save();
        }

        /// <summary>Replaces whatever is at the path, without asking.</summary>
        public static void CreateAsset(Object asset, string path)
        {
            if (asset.File != null)
                throw new UnityException($"Couldn't create asset file because the {asset.GetType().Name} '{asset.name}' is already an asset!");
            if (asset is GameObject or Component || !IsValidFolder(path.Substring(0, Math.Max(0, path.LastIndexOf('/')))))
                throw new UnityException($"Creating asset at path {path} failed.");
            AssetFile.Create(asset, path);
        }

        public static void AddObjectToAsset(Object objectToAdd, Object assetObject) =>
            assetObject.File.Adopt(Documents.NewFileId(), objectToAdd, false).Dirty = true;
    }

    public partial class EditorUtility
    {
        public static void SetDirty(Object target) => World.SetDirty(target);
        public static void ClearDirty(Object target) => target.Dirty = false;
        public static bool IsDirty(Object target) => target && target.Dirty;
        public static bool IsPersistent(Object target) => target && target.File != null;
        public static void CopySerialized(Object source, Object dest) => Serializer.Apply(dest, Serializer.Capture(source));

        public static int GetObjectEnabled(Object target) =>
            target is GameObject owner ? owner.Active ? 1 : 0 : Serializer.Capture(target).Get("m_Enabled") is string flag ? int.Parse(flag)
                : -1;

#if UNITY_6000_3_OR_NEWER
        public static Object EntityIdToObject(EntityId entityId) => Object.WithId(entityId.Number);
#else
        public static Object InstanceIDToObject(int instanceID) => Object.WithId(instanceID);
#endif
    }

    public sealed partial class GameObjectUtility
    {
        public static int GetMonoBehavioursWithMissingScriptCount(GameObject go) => go.Components.Count(part => part is MissingScript);
        public static int RemoveMonoBehavioursWithMissingScript(GameObject go) => go.Components.RemoveAll(part => part is MissingScript);

        public static string GetUniqueNameForSibling(Transform parent, string name) =>
            ObjectNames.GetUniqueName((parent ? parent.Children : World.RootsOf(World.Active)).Select(sibling => sibling.name).ToArray(), name);

        public static void EnsureUniqueNameForSibling(GameObject self) =>
            self.name = ObjectNames.GetUniqueName(self.transform.Siblings.Where(other => other.Owner != self).Select(other => other.name)
                .ToArray(), self.name);

        public static void SetParentAndAlign(GameObject child, GameObject parent)
        {
            if (parent == null) return;
            child.transform.SetParent(parent.transform, false);
            (child.transform.localPosition, child.transform.localRotation, child.transform.localScale) =
                (Vector3.zero, Quaternion.identity, Vector3.one);
            if (child.transform is RectTransform area) area.anchoredPosition = Vector2.zero;
            child.Family().ForEach(member => member.layer = parent.layer);
        }
    }

    public sealed partial class ObjectNames
    {
        public static string NicifyVariableName(string name)
        {
            name = System.Text.RegularExpressions.Regex.Replace(name, "^(m_|_|k(?=[A-Z]))|^<|>k__BackingField$", "");
            name = System.Text.RegularExpressions.Regex.Replace(name, "(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z0-9])(?=[A-Z][a-z])", " ");
            return name == "" ? "" : char.ToUpperInvariant(name[0]) + name.Substring(1);
        }

        public static string GetUniqueName(string[] existingNames, string name)
        {
            var (taken, stem) = (existingNames.ToHashSet(), System.Text.RegularExpressions.Regex.Replace(name, @" \(\d+\)$", ""));
            for (var number = 1; taken.Contains(name); number++) name = $"{stem} ({number})";
            return name;
        }
    }
}
