using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityAgentBridge.Compiler
{
    /// <summary>Which assembly each script on disk belongs to: that of the nearest .asmdef or .asmref, else by the folder's name.</summary>
    sealed class Membership
    {
        static readonly string[] FirstPass = { "Assets/Plugins", "Assets/Standard Assets", "Assets/Pro Standard Assets", "Assets/iPhone Standard Assets" };

        /// <summary>By assembly, for those that Unity has built.</summary>
        public readonly Dictionary<string, List<Scan.Script>> Scripts = new();

        readonly LastBuild build;
        readonly Scan scan;
        readonly FileCache<Definition> files;
        readonly Dictionary<string, string> owners = new(), asmdefs = new();
        Dictionary<string, string> byGuid;

        public Membership(LastBuild build, Scan scan, Scan origin, FileCache<Definition> files)
        {
            (this.build, this.scan, this.files) = (build, scan, files);
            foreach (var name in scan.Settings.Keys.Where(name => Paths.Has(name, ".asmdef")))
            {
                var assembly = Read(name)?.Name;
                if (string.IsNullOrEmpty(assembly) || !asmdefs.TryAdd(assembly, name)) throw CannotTell.Stale($"{name} has no name of its own.");
                Claim(name, assembly);
            }
            foreach (var name in scan.Settings.Keys.Where(name => Paths.Has(name, ".asmref")))
                Claim(name, Resolve(Read(name)?.Target) ?? throw CannotTell.Stale($"{name} refers to no assembly that is known here."));
            foreach (var assembly in build.Data.Assemblies.Values) RequireAsBuilt(assembly);

            foreach (var group in scan.Scripts.GroupBy(script => OwnerOf(script.Folder)).Where(group => group.Key != null))
                if (build.Data.Assemblies.ContainsKey(group.Key)) Scripts[group.Key] = group.ToList();
                else if (!IsLeftOut(group.Key, origin))
                    throw CannotTell.Stale($"{group.First().Name} belongs to {group.Key}, which Unity has not compiled yet.");
        }

        Definition Read(string name) => files.Get(scan.PathOf(name));

        void Claim(string file, string assembly)
        {
            if (!owners.TryAdd(Paths.Parent(file), assembly)) throw CannotTell.Stale($"{Paths.Parent(file)} holds two assembly definitions.");
        }

        string OwnerOf(string folder)
        {
            for (var above = folder; above != ""; above = Paths.Parent(above))
                if (owners.TryGetValue(above, out var assembly)) return assembly;
            if (!Paths.Under(folder, "Assets")) return null;
            var editor = (folder + "/").Contains("/Editor/", StringComparison.OrdinalIgnoreCase);
            return "Assembly-CSharp" + (editor ? "-Editor" : "") + (FirstPass.Any(first => Paths.Under(folder, first)) ? "-firstpass" : "");
        }

        string Resolve(string reference)
        {
            if (reference == null) return null;
            if (!reference.StartsWith("GUID:", StringComparison.OrdinalIgnoreCase))
                return asmdefs.ContainsKey(reference) || build.Data.Assemblies.GetValueOrDefault(reference)?.Asmdef != null ? reference : null;
            if (byGuid == null)
            {
                byGuid = new(StringComparer.OrdinalIgnoreCase);
                foreach (var assembly in build.Data.Assemblies.Values.Where(assembly => assembly.Asmdef != null && !scan.Covers(assembly.Asmdef)))
                    byGuid[files.Get(Paths.Full(build.Project, assembly.Asmdef + ".meta"))?.Guid ?? ""] = assembly.Name;
                foreach (var (assembly, file) in asmdefs) byGuid[Read(file + ".meta")?.Guid ?? ""] = assembly;
            }
            return byGuid.GetValueOrDefault(reference.Substring(5));
        }

        /// <summary>File times miss an edit that Unity had not imported when it built, so what can be compared is compared.</summary>
        void RequireAsBuilt(BuildData.Assembly assembly)
        {
            if (assembly.Asmdef == null || !scan.Covers(assembly.Asmdef)) return;
            if (asmdefs.GetValueOrDefault(assembly.Name) == assembly.Asmdef && Read(assembly.Asmdef) is { ExcludesEditor: false } definition)
            {
                var declared = definition.References.Select(Resolve).ToHashSet();
                // Unity adds references of its own, such as UnityEngine.UI, and csc.rsp can allow unsafe code.
                var dropped = assembly.References.Any(other => asmdefs.ContainsKey(other.Name) && !declared.Contains(other.Name) && !IsImplicit(other.Name));
                if (!dropped && (assembly.AllowsUnsafe || !definition.AllowsUnsafe)) return;
            }
            throw CannotTell.Stale($"{assembly.Asmdef} has changed since Unity last compiled.");
        }

        static bool IsImplicit(string assembly) => assembly.StartsWith("UnityEngine.") || assembly.StartsWith("UnityEditor.");

        /// <summary>If Unity saw one of its scripts and still built nothing, the definition's constraints rule it out.</summary>
        bool IsLeftOut(string assembly, Scan origin) =>
            asmdefs.TryGetValue(assembly, out var file) && (Read(file).ExcludesEditor || (Read(file).IsConditional && origin.Scripts.Any(script =>
                script.Stamp.Time <= build.Began && OwnerOf(script.Folder) == assembly && !build.FoldersChanged(script.Name, Paths.Parent(file)))));
    }
}
