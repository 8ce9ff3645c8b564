using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEditor.PackageManager;
using UnityEngine;
using PackageInfo = UnityEditor.PackageManager.PackageInfo;

namespace UnityBridge
{
    /// <summary>Whether Packages/ has changed in a way that the Package Manager has not taken in yet.</summary>
    static class PackageWatch
    {
        public const string Manifest = "Packages/manifest.json";
        const string TakenKey = "UnityBridge.Packages", TakingKey = "UnityBridge.PackagesTaking";
        const char Separator = '\u001e';

        public static void Watch(bool firstDomain)
        {
            if (firstDomain) SessionState.SetString(TakenKey, OnDisk());
            Events.registeringPackages += OnRegistering;
            Events.registeredPackages += OnRegistered;
            Application.logMessageReceived += OnLog;
        }

        public static void Stop()
        {
            Events.registeringPackages -= OnRegistering;
            Events.registeredPackages -= OnRegistered;
            Application.logMessageReceived -= OnLog;
        }

        /// <summary>A failed resolve raises no event. It only logs.</summary>
        public static bool IsFailure(string message) => message.Contains("error occurred while resolving packages");

        public static string LoggedFailure;

        static void OnLog(string message, string stack, LogType type)
        {
            if (type == LogType.Error && message != null && IsFailure(message)) LoggedFailure = message;
        }

        // A reload lies between the two events, and the manifest may be edited again meanwhile.
        static void OnRegistering(PackageRegistrationEventArgs args) => SessionState.SetString(TakingKey, OnDisk());

        static void OnRegistered(PackageRegistrationEventArgs args)
        {
            SessionState.SetString(TakenKey, SessionState.GetString(TakingKey, OnDisk()));
            SessionState.EraseString(TakingKey);
        }

        /// <summary>The manifest's text, then the folders of the embedded packages.</summary>
        public static string OnDisk()
        {
            var text = Disk.Read(Manifest) ?? "";
            if (!Directory.Exists("Packages")) return text;
            foreach (var folder in Directory.GetDirectories("Packages"))
                if (Path.GetFileName(folder) is var name && name[0] != '.' && name[name.Length - 1] != '~' && File.Exists(folder + "/package.json"))
                    text += Separator + "Packages/" + name;
            return text;
        }

        /// <summary>
        /// The packages that were added, removed or changed and are not registered that way. Entries that did not
        /// change are left alone, because Unity may settle on another version than the one asked for.
        /// </summary>
        public static List<string> Unresolved(string onDisk, List<Diagnostic> problems)
        {
            var taken = SessionState.GetString(TakenKey, onDisk);
            if (taken == onDisk) return new List<string>();
            var unresolved = Differences(taken.Split(Separator), onDisk.Split(Separator), problems);
            if (unresolved.Count == 0 && problems.Count == 0) SessionState.SetString(TakenKey, onDisk);
            return unresolved;
        }

        static List<string> Differences(string[] before, string[] after, List<Diagnostic> problems)
        {
            var unresolved = new List<string>();
            var registered = PackageInfo.GetAllRegisteredPackages();
            var embedded = registered.Where(p => p.source == PackageSource.Embedded).Select(p => ProjectLayout.Relative(p.resolvedPath)).ToList();
            unresolved.AddRange(before.Skip(1).Except(after).Where(embedded.Contains));
            foreach (var folder in after.Skip(1).Except(before).Except(embedded))
                if (Definitions.Read(folder + "/package.json", "packages", problems) != null) unresolved.Add(folder);

            if (Definitions.Read(Manifest, "packages", problems) is not { } manifest) return unresolved;
            var (old, wanted) = (Dependencies(TryParse(before[0])), Dependencies(manifest));
            foreach (var name in old.Keys.Union(wanted.Keys))
            {
                old.TryGetValue(name, out var was);
                wanted.TryGetValue(name, out var version);
                var package = Array.Find(registered, p => p.name == name);
                if (was == version || package?.source == PackageSource.Embedded) continue;
                // A package that another one still needs stays registered, and no event says so.
                var matches = version == null
                    ? package == null || Array.Exists(registered, other => Array.Exists(other.dependencies, d => d.name == name))
                    : package != null && (package.version == version || package.packageId == name + "@" + version || LiesAt(package, version));
                if (!matches) unresolved.Add(name);
            }
            return unresolved;
        }

        static bool LiesAt(PackageInfo package, string source) =>
            source.StartsWith("file:", StringComparison.Ordinal) &&
            Path.GetFullPath(Path.Combine("Packages", source.Substring(5))).TrimEnd('/', '\\') == Path.GetFullPath(package.resolvedPath);

        static JObject TryParse(string text)
        {
            try
            {
                return Json.Parse(text) as JObject;
            }
            catch (Newtonsoft.Json.JsonException)
            {
                return null;
            }
        }

        static Dictionary<string, string> Dependencies(JObject manifest) =>
            (manifest?["dependencies"] as JObject ?? new JObject()).Properties().ToDictionary(p => p.Name, p => Json.Scalar(p.Value) ?? "");
    }
}
