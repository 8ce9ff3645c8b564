using System.IO;
using UnityEditor;
using UnityEditor.Build.Profile;
using UnityEngine;

static class ProfileProbe
{
    const string Path = "Assets/Demo.asset";

    public static void Activate()
    {
        AssetDatabase.CreateAsset(ScriptableObject.CreateInstance<BuildProfile>(), Path);
        BuildProfile.SetActiveBuildProfile(AssetDatabase.LoadAssetAtPath<BuildProfile>(Path));
    }

    public static void Deactivate() => BuildProfile.SetActiveBuildProfile(null);
    public static string Active() => BuildProfile.GetActiveBuildProfile() ? BuildProfile.GetActiveBuildProfile().name : "none";
    public static void Note() => File.WriteAllText("effects.txt", Active());
}
