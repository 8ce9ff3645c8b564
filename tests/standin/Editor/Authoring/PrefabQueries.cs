using System;
using System.Collections.Generic;
using System.Linq;
using StandIn;
using UnityEditor.SceneManagement;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public enum InteractionMode { AutomatedAction, UserAction }
    public enum PrefabUnpackMode { OutermostRoot, Completely }
    public enum PrefabAssetType { NotAPrefab, Regular, Model, Variant, MissingAsset }
    public enum PrefabInstanceStatus { NotAPrefab = 0, Connected = 1, MissingAsset = 3 }

    public sealed class PropertyModification
    {
        public Object target, objectReference;
        public string propertyPath, value;
    }

    /// <summary>An object names its outermost instance and its source. Nesting shows in the source's own instance.</summary>
    public sealed partial class PrefabUtility
    {
        public static bool IsPartOfPrefabInstance(Object componentOrGameObject) => Given(componentOrGameObject).Instance is not null;
        public static bool IsPartOfPrefabAsset(Object componentOrGameObject) => Given(componentOrGameObject).File?.Main is GameObject;
        public static bool IsPartOfAnyPrefab(Object componentOrGameObject) =>
            IsPartOfPrefabAsset(componentOrGameObject) || IsPartOfPrefabInstance(componentOrGameObject);
        public static bool IsPartOfNonAssetPrefabInstance(Object componentOrGameObject) =>
            IsPartOfPrefabInstance(componentOrGameObject) && componentOrGameObject.File == null;
        public static bool IsPartOfVariantPrefab(Object componentOrGameObject) =>
            GetPrefabAssetType(componentOrGameObject) == PrefabAssetType.Variant;
        public static bool IsPartOfModelPrefab(Object componentOrGameObject) =>
            GetPrefabAssetType(componentOrGameObject) == PrefabAssetType.Model;
        public static bool IsPrefabAssetMissing(Object instanceComponentOrGameObject) =>
            Given(instanceComponentOrGameObject).Instance is { SourceRoot: null };
        public static bool IsOutermostPrefabInstanceRoot(GameObject gameObject) => Given(gameObject).IsInstanceRoot;
        public static bool IsAnyPrefabInstanceRoot(GameObject gameObject) =>
            Given(gameObject).IsInstanceRoot || gameObject.Source is GameObject source && source && IsAnyPrefabInstanceRoot(source);
        public static bool IsAddedComponentOverride(Object component) =>
            Given(component) is Component { Instance: null, Owner: { Instance: { } } };
        public static bool IsDefaultOverride(PropertyModification modification) =>
            PrefabInstance.IsDefault(modification.target, modification.propertyPath);
        public static Object GetPrefabInstanceHandle(Object instanceComponentOrGameObject) => Given(instanceComponentOrGameObject).Instance;
        public static GameObject GetOutermostPrefabInstanceRoot(Object componentOrGameObject) => Given(componentOrGameObject).Instance?.Root;

        public static bool IsPartOfImmutablePrefab(Object componentOrGameObject) =>
            AssetOf(componentOrGameObject) is { } file &&
                Native.Call("IsPartOfImmutablePrefab", "asset_file", file.Path).Get("immutable").Bool();

        public static bool IsAddedGameObjectOverride(GameObject gameObject) =>
            Given(gameObject).transform.Above?.Instance is { } around && !ReferenceEquals(around, gameObject.Instance);

        public static PrefabAssetType GetPrefabAssetType(Object componentOrGameObject) =>
            IsPrefabAssetMissing(componentOrGameObject) ? PrefabAssetType.MissingAsset
            : AssetOf(componentOrGameObject)?.Main is not GameObject root ? PrefabAssetType.NotAPrefab
            : root.Instance is null ? PrefabAssetType.Regular : PrefabAssetType.Variant;

        public static PrefabInstanceStatus GetPrefabInstanceStatus(Object componentOrGameObject) =>
            !IsPartOfNonAssetPrefabInstance(componentOrGameObject) ? PrefabInstanceStatus.NotAPrefab
            : IsPrefabAssetMissing(componentOrGameObject) ? PrefabInstanceStatus.MissingAsset : PrefabInstanceStatus.Connected;

        public static TObject GetCorrespondingObjectFromSource<TObject>(TObject componentOrGameObject) where TObject : Object =>
            Given(componentOrGameObject).Source is TObject source && source ? source : null;

        public static TObject GetCorrespondingObjectFromSourceAtPath<TObject>(TObject componentOrGameObject, string assetPath)
            where TObject : Object =>
            Given(componentOrGameObject).File?.Path == assetPath ? componentOrGameObject
            : GetCorrespondingObjectFromSource(componentOrGameObject) is { } source ? GetCorrespondingObjectFromSourceAtPath(source, assetPath)
            : null;

        public static TObject GetCorrespondingObjectFromOriginalSource<TObject>(TObject componentOrGameObject) where TObject : Object =>
            GetCorrespondingObjectFromSource(componentOrGameObject) is { } source ? GetCorrespondingObjectFromOriginalSource(source)
            : componentOrGameObject.File == null ? null : componentOrGameObject;

        public static GameObject GetNearestPrefabInstanceRoot(Object componentOrGameObject)
        {
            var owner = IsPartOfPrefabInstance(componentOrGameObject)
                ? componentOrGameObject as GameObject ?? ((Component)componentOrGameObject).Owner : null;
            while (owner is not null && !IsAnyPrefabInstanceRoot(owner)) owner = owner.transform.Above.Owner;
            return owner;
        }

        public static string GetPrefabAssetPathOfNearestInstanceRoot(Object instanceComponentOrGameObject)
        {
            if (Given(instanceComponentOrGameObject).File != null && instanceComponentOrGameObject.Instance is null)
                return instanceComponentOrGameObject.File.Path;
            var source = GetNearestPrefabInstanceRoot(instanceComponentOrGameObject)?.Source as GameObject;
            while (source && source.transform.Above is not null) source = source.Source as GameObject;
            return AssetDatabase.GetAssetPath(source);
        }

        /// <summary>Nested instances do not count.</summary>
        public static GameObject[] FindAllInstancesOfPrefab(GameObject prefabRoot) =>
            World.Objects.FindAll(thing => thing.Source == prefabRoot).ToArray();

        public static PropertyModification[] GetPropertyModifications(Object targetPrefab) => targetPrefab.Instance?.Recorded.Changes
            .ConvertAll(change => new PropertyModification
            {
                target = change.Target,
                propertyPath = AsUnityWrites(change.Path),
                value = change.Value,
                objectReference = change.Reference
            })
            .ToArray();

        public static bool HasPrefabInstanceAnyOverrides(GameObject instanceRoot, bool includeDefaultOverrides) =>
            instanceRoot.Instance is { } instance && GetObjectOverrides(instanceRoot, includeDefaultOverrides).Count + Added(instance).Count +
            instance.Recorded.RemovedComponents.Concat(instance.Recorded.RemovedObjects).Count(source => source) > 0;

        public static List<ObjectOverride> GetObjectOverrides(GameObject prefabInstance, bool includeDefaultOverrides = false) =>
            InstanceOf(prefabInstance)
                .Recorded.Changes.Where(change => includeDefaultOverrides || !PrefabInstance.IsDefault(change.Target, change.Path))
                .Select(change => prefabInstance.Instance.CopyOf(change.Target)).Where(member => member).Distinct()
                .Select(member => new ObjectOverride { instanceObject = member }).ToList();

        public static List<AddedComponent> GetAddedComponents(GameObject prefabInstance) =>
            Added(InstanceOf(prefabInstance)).OfType<Component>().Where(part => part is not IOpaque)
                .Select(part => new AddedComponent { instanceComponent = part }).ToList();

        public static List<AddedGameObject> GetAddedGameObjects(GameObject prefabInstance) =>
            Added(InstanceOf(prefabInstance)).OfType<GameObject>().Select(added => new AddedGameObject { instanceGameObject = added }).ToList();

        public static List<RemovedComponent> GetRemovedComponents(GameObject prefabInstance) =>
            InstanceOf(prefabInstance).Recorded.RemovedComponents.OfType<Component>().Where(source => source)
                .Select(source => new RemovedComponent
                {
                    assetComponent = source,
                    containingInstanceGameObject = (GameObject)prefabInstance.Instance.CopyOf(source.Owner)
                })
                .Where(removed => removed.containingInstanceGameObject).ToList();

#if UNITY_2022_2_OR_NEWER
        public static List<RemovedGameObject> GetRemovedGameObjects(GameObject prefabInstance) =>
            InstanceOf(prefabInstance).Recorded.RemovedObjects.OfType<GameObject>().Where(source => source)
                .Select(source => new RemovedGameObject { assetGameObject = source,
                    parentOfRemovedGameObjectInInstance = (GameObject)prefabInstance.Instance.CopyOf(source.transform.Above.Owner) })
                .Where(removed => removed.parentOfRemovedGameObjectInInstance).ToList();
#endif

        /// <summary>What lies behind [SerializeReference] goes by the instance's number, not by the field that holds it.</summary>
        static string AsUnityWrites(string path) =>
            System.Text.RegularExpressions.Regex.Replace(path, @"^references\.RefIds\.Array\.data(\[\d+\])(\.data)?", "managedReferences$1");

        static T Given<T>(T thing) where T : Object => thing ? thing : throw new ArgumentNullException("componentOrGameObject");
        static AssetFile AssetOf(Object thing) => Given(thing).File ?? thing.Instance?.Prefab?.File;

        static PrefabInstance InstanceOf(Object member) =>
            Given(member).Instance ?? throw new ArgumentException("Provided GameObject is not a Prefab instance");

        /// <summary>The components and children that the instance has beyond its prefab's.</summary>
        static List<Object> Added(PrefabInstance instance) => instance.Members.OfType<GameObject>().Where(member => member)
            .SelectMany(member => member.Components.Concat<Object>(member.transform.Children.Select(child => child.Owner)))
            .Where(thing => !ReferenceEquals(thing.Instance, instance)).ToList();
    }
}

namespace UnityEditor.SceneManagement
{
    public abstract class PrefabOverride { }

    public class ObjectOverride : PrefabOverride
    {
        public Object instanceObject { get; set; }
    }

    public class AddedComponent : PrefabOverride
    {
        public Component instanceComponent { get; set; }
    }

    public class AddedGameObject : PrefabOverride
    {
        public GameObject instanceGameObject { get; set; }
    }

    public class RemovedComponent : PrefabOverride
    {
        public GameObject containingInstanceGameObject { get; set; }
        public Component assetComponent { get; set; }
    }

#if UNITY_2022_2_OR_NEWER
    public class RemovedGameObject : PrefabOverride
    {
        public GameObject parentOfRemovedGameObjectInInstance { get; set; }
        public GameObject assetGameObject { get; set; }
    }
#endif
}
