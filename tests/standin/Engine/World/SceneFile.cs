using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text.RegularExpressions;
using UnityEngine;
using Object = UnityEngine.Object;

namespace StandIn
{
    /// <summary>One document of a scene file: its one-line values, such as `speed: 5` or `m_Color: {r: 1, g: 0, b: 0, a: 1}`.</summary>
    sealed class SceneEntry
    {
        public string Kind, Body;
        public Object Made;
        public Dictionary<string, SceneEntry> File;

        public bool Has(string key) => Text(key) != null;
        public string Text(string key) => Capture(Body, $@"(?m)^  {Regex.Escape(key)}: ?(.*?)\r?$");
        public float Number(string key, float fallback = 0) => Parse(Text(key), fallback);
        public float Part(string key, string part) => Parse(PartText(key, part), 0);
        public string PartText(string key, string part) => Capture(Text(key) ?? "", $@"[{{ ]{part}: ([^,}}]*)");
        public Vector3 Vector(string key) => new Vector3(Part(key, "x"), Part(key, "y"), Part(key, "z"));
        public Object Reference(string key) => File.TryGetValue(PartText(key, "fileID") ?? "", out var other) ? other.Made : null;

        /// <summary>The value for a script's field, or null if the file has none that fits.</summary>
        public object Value(string key, Type type)
        {
            if (!Has(key)) return null;
            if (type == typeof(string)) return Text(key);
            if (type.IsEnum) return Enum.ToObject(type, (int)Number(key));
            if (type.IsPrimitive) return Convert.ChangeType(Number(key), type, CultureInfo.InvariantCulture);
            if (!type.IsValueType) return type.IsInstanceOfType(Reference(key)) ? Reference(key) : null;
            var value = Activator.CreateInstance(type);
            foreach (var field in type.GetFields())
            {
                if (!field.IsStatic && field.FieldType == typeof(float)) field.SetValue(value, Part(key, field.Name));
            }
            return value;
        }

        static string Capture(string text, string pattern) =>
            Regex.Match(text, pattern) is { Success: true } match ? match.Groups[1].Value : null;

        static float Parse(string text, float fallback) =>
            float.TryParse(text, NumberStyles.Float, CultureInfo.InvariantCulture, out var number) ? number : fallback;
    }

    /// <summary>Makes a scene's objects. An entry's kind names a class in UnityEngine; any other text is skipped.</summary>
    static class SceneFile
    {
        public static void Build(string text, int scene)
        {
            var file = new Dictionary<string, SceneEntry>();
            foreach (Match match in Regex.Matches(text, @"(?ms)^--- !u!\d+ &(\d+)\s+(\w+):(.*?)(?=^--- |\z)"))
                file[match.Groups[1].Value] = new SceneEntry { Kind = match.Groups[2].Value, Body = match.Groups[3].Value, File = file };
            var entries = new List<SceneEntry>(file.Values);

            foreach (var pair in file)
            {
                if (pair.Value.Kind != "GameObject") continue;
                var parts = entries.FindAll(part => part.PartText("m_GameObject", "fileID") == pair.Key);
                Make(pair.Value, parts, scene);
            }
            foreach (var entry in entries) (entry.Made as Component)?.Read(entry);
        }

        static void Make(SceneEntry entry, List<SceneEntry> parts, int scene)
        {
            var place = parts.Find(part => typeof(Transform).IsAssignableFrom(TypeOf(part)));
            var made = new GameObject(entry.Text("m_Name") ?? "", scene, place == null ? typeof(Transform) : TypeOf(place))
            {
                Active = entry.Number("m_IsActive", 1) != 0,
                tag = entry.Text("m_TagString") ?? "Untagged",
                layer = (int)entry.Number("m_Layer"),
            };
            entry.Made = made;
            foreach (var part in parts) part.Made = part == place ? made.transform : TypeOf(part) is Type type ? made.Attach(type) : null;
        }

        static Type TypeOf(SceneEntry entry)
        {
            var type = entry.Kind == "MonoBehaviour" ? ScriptType(entry.PartText("m_Script", "guid")) : BuiltInType(entry.Kind);
            return typeof(Component).IsAssignableFrom(type) && !type.IsAbstract ? type : null;
        }

        static Type BuiltInType(string kind) =>
            Type.GetType("UnityEngine." + kind) ?? Type.GetType($"UnityEngine.{kind}, UnityEngine.UIModule");

        /// <summary>The class that is named like its file, in the assembly that the file belongs to.</summary>
        static Type ScriptType(string guid)
        {
            var path = Native.CallFromAnyThread("path_of_guid", guid).Text();
            if (path == null) return null;
            var name = System.IO.Path.GetFileNameWithoutExtension(path);
            var owner = Native.CallFromAnyThread("assembly_of", path).Text();
            var assembly = Array.Find(AppDomain.CurrentDomain.GetAssemblies(), loaded =>
                owner == loaded.GetName().Name || owner == loaded.GetName().Name + ".dll");
            return assembly == null ? null : Array.Find(assembly.GetTypes(), type => type.Name == name);
        }
    }
}
