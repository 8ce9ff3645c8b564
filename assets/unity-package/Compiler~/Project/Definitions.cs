using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityAgentBridge.Compiler
{
    /// <summary>The assembly definitions of one checkout, and what a reference to one means.</summary>
    sealed class Definitions
    {
        /// <summary>The first .asmdef of each name.</summary>
        public readonly Dictionary<string, string> Files = new();

        readonly LastBuild build;
        readonly Scan scan;
        readonly FileCache<Definition> cache;
        Dictionary<string, string> byGuid;

        public Definitions(LastBuild build, Scan scan, FileCache<Definition> cache)
        {
            (this.build, this.scan, this.cache) = (build, scan, cache);
            foreach (var file in scan.SettingsOfKind(".asmdef"))
                if (Read(file)?.Name is { Length: > 0 } name) Files.TryAdd(name, file);
        }

        public Definition Read(string file) => cache.Get(scan.PathOf(file));

        /// <summary>The assembly's name, or null if it is not known here.</summary>
        public string Resolve(string reference)
        {
            if (reference == null) return null;
            if (!reference.StartsWith("GUID:", StringComparison.OrdinalIgnoreCase))
                return Files.ContainsKey(reference) || build.Data.Assemblies.GetValueOrDefault(reference)?.Asmdef != null ? reference : null;
            if (byGuid == null)
            {
                byGuid = new(StringComparer.OrdinalIgnoreCase);
                foreach (var assembly in build.Data.Assemblies.Values.Where(assembly => assembly.Asmdef != null && !scan.Covers(assembly.Asmdef)))
                    byGuid[cache.Get(Paths.Full(build.Project, assembly.Asmdef + ".meta"))?.Guid ?? ""] = assembly.Name;
                foreach (var (assembly, file) in Files) byGuid[Read(file + ".meta")?.Guid ?? ""] = assembly;
            }
            return byGuid.GetValueOrDefault(reference.Substring(5));
        }
    }
}
