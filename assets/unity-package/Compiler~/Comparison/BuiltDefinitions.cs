using System.Collections.Generic;
using System.Linq;
using System.Text.Json;
using Assembly = UnityAgentBridge.Compiler.BuildData.Assembly;

namespace UnityAgentBridge.Compiler
{
    /// <summary>Compares each .asmdef with the assembly that Unity made of it, or with there being none.</summary>
    sealed class BuiltDefinitions
    {
        const string EditorOnly = "UNITY_EDITOR_ONLY_COMPILATION";

        readonly LastBuild build;
        readonly Scan scan;
        readonly Definitions definitions;

        public BuiltDefinitions(LastBuild build, Scan scan, Definitions definitions) =>
            (this.build, this.scan, this.definitions) = (build, scan, definitions);

        IEnumerable<Assembly> All => build.Data.Assemblies.Values;

        public IEnumerable<string> Contradicted() =>
            All.Where(assembly => assembly.Asmdef != null && scan.Covers(assembly.Asmdef) && !Fits(assembly)).Select(assembly => assembly.Asmdef)
                .Concat(definitions.Files.Where(one => !build.Data.Assemblies.ContainsKey(one.Key) && WouldBeBuilt(one.Value)).Select(one => one.Value));

        bool Fits(Assembly assembly)
        {
            var file = assembly.Asmdef;
            if (definitions.Files.GetValueOrDefault(assembly.Name) != file || definitions.Read(file) is not { ExcludesEditor: false } definition) return false;
            var declared = definition.Fields.Texts("references").Select(definitions.Resolve).Where(name => name != null).ToHashSet();
            var referenced = assembly.References.Select(other => other.Name).ToHashSet();
            if (referenced.Except(declared).Any(name => definitions.Files.ContainsKey(name) && !IsImplicit(name))) return false;
            if (assembly.AllowsUnsafe != definition.Fields.Flag("allowUnsafeCode")) return false;
            if (!build.IsRecent(file)) return true;

            var libraries = assembly.Libraries.Select(Paths.File).ToHashSet();
            // Unity's own DLL wins over an assembly of the same name.
            return !declared.Except(referenced).Any(name => build.Data.Assemblies.ContainsKey(name) && !libraries.Contains(name + ".dll")) &&
                libraries.Contains("UnityEngine.CoreModule.dll") != definition.Fields.Flag("noEngineReferences") &&
                PlugInsFit(libraries, definition.Fields) && UsersFit(assembly, definition) && SymbolsFit(assembly, definition);
        }

        /// <summary>Unity adds references of its own, such as UnityEngine.UI.</summary>
        static bool IsImplicit(string assembly) => assembly.StartsWith("UnityEngine.") || assembly.StartsWith("UnityEditor.");

        bool PlugInsFit(HashSet<string> libraries, JsonElement fields) => !fields.Flag("overrideReferences") ||
            !scan.SettingsOfKind(".dll").Select(Paths.File).Except(fields.Texts("precompiledReferences")).Intersect(libraries)
                // The Editor's assemblies get NUnit unasked, and the system's own may have a plug-in's name.
                .Any(file => file != "nunit.framework.dll" && !file.StartsWith("System."));

        bool UsersFit(Assembly assembly, Definition definition) => definition.IsLegacyTest || IsImplicit(assembly.Name) ||
            All.Where(user => user.Asmdef == null).All(user =>
                user.References.Contains(assembly) == (definition.Fields.Get("autoReferenced").ValueKind != JsonValueKind.False));

        bool SymbolsFit(Assembly assembly, Definition definition)
        {
            // Unity 2021 does not mark the Editor's assemblies, but gives them the whole framework.
            var marked = All.Any(other => other.Defines.Contains(EditorOnly));
            if (marked ? assembly.Defines.Contains(EditorOnly) != definition.IsEditorOnly : definition.IsEditorOnly && !IsEditors(assembly)) return false;
            var versions = VersionSymbols(definition);
            return Conditions.Hold(definition.Constraints, symbol => build.Symbols(assembly).Contains(symbol)) != false &&
                versions.All(one => one.Value != true || assembly.Defines.Contains(one.Key)) &&
                assembly.OwnSymbols.Except(build.Data.SharedSymbols).All(symbol => versions.GetValueOrDefault(symbol, false) != false);
        }

        bool IsEditors(Assembly assembly) => build.Data.UnityVersion.StartsWith("2021") && assembly.Defines.Contains("NET_4_6");

        /// <summary>Whether a package's tests are built also depends on the manifest, so they are not judged.</summary>
        bool WouldBeBuilt(string file)
        {
            if (!build.IsRecent(file) || definitions.Read(file) is not { ExcludesEditor: false, IsLegacyTest: false } definition) return false;
            if (!definition.IsConditional || definition.Constraints.Contains("UNITY_INCLUDE_TESTS")) return false;
            var (versions, hasOptions) = (VersionSymbols(definition), scan.Settings.Keys.Any(name => Paths.Has(name, ".rsp")));
            bool? IsDefined(string symbol) => versions.GetValueOrDefault(symbol, false) |
                (All.All(other => other.Defines.Contains(symbol)) ? true : hasOptions || All.Any(other => other.Defines.Contains(symbol)) ? null : false);
            return Conditions.Hold(definition.Constraints, IsDefined) == true && HasOwnScript(Paths.Parent(file));
        }

        bool HasOwnScript(string folder)
        {
            var inner = scan.SettingsOfKind(".asmdef", ".asmref").Select(Paths.Parent).Where(other => other != folder && Paths.Under(other, folder)).ToList();
            return scan.Scripts.Exists(script => Paths.Under(script.Name, folder) && !inner.Exists(other => Paths.Under(script.Name, other)));
        }

        Dictionary<string, bool?> VersionSymbols(Definition definition)
        {
            var symbols = new Dictionary<string, bool?>();
            foreach (var rule in definition.Fields.Items("versionDefines"))
                if (rule.Text("define") is { Length: > 0 } symbol)
                    symbols[symbol] = symbols.GetValueOrDefault(symbol, false) |
                        (build.VersionOf(rule.Text("name") ?? "") is { } version ? Conditions.InRange(version, rule.Text("expression")) : false);
            return symbols;
        }
    }
}
