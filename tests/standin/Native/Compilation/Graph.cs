using System;
using System.Collections.Generic;

namespace StandIn
{
    /// <summary>The assemblies that the imported assets make, in dependency order.</summary>
    sealed class Graph
    {
        const string FirstPass = "Assembly-CSharp-firstpass", Main = "Assembly-CSharp";
        const string EditorFirstPass = "Assembly-CSharp-Editor-firstpass", EditorMain = "Assembly-CSharp-Editor";

        static readonly string[] firstPassFolders = { "Assets/Plugins", "Assets/Standard Assets", "Assets/Pro Standard Assets" };

        readonly List<ScriptAssembly> candidates = new List<ScriptAssembly>();

        public readonly bool Player;
        public readonly Definitions Definitions;
        public readonly List<Plugin> Plugins;
        public readonly List<ScriptAssembly> Assemblies = new List<ScriptAssembly>();
        public readonly List<Row> Problems = new List<Row>();

        public Graph(bool player)
        {
            Player = player;
            var code = AssetIndex.Where(asset => asset.AffectsCode && !Switches.Lists("unlisted_scripts", asset.Path));
            Definitions = new Definitions(code, Problems);
            Plugins = code.FindAll(asset => asset.Is(".dll")).ConvertAll(Plugin.Read).FindAll(plugin => plugin != null);
            RefuseDuplicatePlugins();

            foreach (var definition in Definitions.All) AddCandidate(definition.Name, definition, definition.EditorOnly);
            foreach (var name in new[] { FirstPass, Main, EditorFirstPass, EditorMain }) AddCandidate(name, null, name.Contains("-Editor"));
            foreach (var script in code.FindAll(asset => asset.Is(".cs"))) Place(script);
            foreach (var empty in candidates.FindAll(assembly => assembly.Sources.Count == 0 && assembly.Definition != null))
            {
                var path = empty.Definition.Path;
                Problems.Add(Warning($"Assembly for Assembly Definition File '{path}' will not be compiled, because it has no scripts associated with it.", path));
            }
            candidates.RemoveAll(assembly => assembly.Sources.Count == 0);
            candidates.ForEach(Link);
            candidates.ForEach(assembly => Order(assembly, new List<ScriptAssembly>()));
        }

        public static Row Error(string message, string path) =>
            new Row { Kind = LogKind.Error, Message = $"{message} ({path})", File = path, Mode = 1 | ConsoleRows.Sticky };

        public static Row Warning(string message, string path) => new Row { Kind = LogKind.Warning, Message = message, File = path, Mode = 1 << 7 | ConsoleRows.Sticky };

        /// <summary>Answers for any path, imported or not; null where no rule applies.</summary>
        public string AssemblyNameOf(string path)
        {
            if (Definitions.Owner(path) is Definition definition) return definition.Name;
            if (!Files.Under(path, "Assets")) return null;
            var first = Array.Exists(firstPassFolders, folder => path.StartsWith(folder + "/", StringComparison.OrdinalIgnoreCase));
            var editor = path.IndexOf("/Editor/", StringComparison.OrdinalIgnoreCase) >= 0;
            return editor ? first ? EditorFirstPass : EditorMain : first ? FirstPass : Main;
        }

        void AddCandidate(string name, Definition definition, bool editorOnly)
        {
            var assembly = new ScriptAssembly { Name = name, Definition = definition, EditorOnly = editorOnly, Player = Player };
            assembly.Defines = Target.Defines(Player, editorOnly, assembly.UsesFramework);
            if (definition != null) assembly.Defines.InsertRange(assembly.Defines.IndexOf("CSHARP_7_OR_LATER"), definition.VersionDefines);
            var own = definition == null ? null : AssetIndex.Find(Files.Parent(definition.Path) + "/csc.rsp");
            assembly.AddResponseFile((own ?? AssetIndex.Find("Assets/csc.rsp"))?.Text ?? "");
            if (definition?.Applies(Player, assembly.Defines) ?? !(Player && editorOnly)) candidates.Add(assembly);
        }

        void Place(Asset script)
        {
            var name = AssemblyNameOf(script.Path);
            if (name != null) candidates.Find(assembly => assembly.Name == name)?.Sources.Add(script);
            else Problems.Add(Warning($"Script '{script.Path}' will not be compiled because it exists outside the Assets folder and has no assembly definition file.", script.Path));
        }

        void Link(ScriptAssembly assembly)
        {
            var definition = assembly.Definition;
            if (definition != null)
            {
                // A reference that names nothing is skipped without a word.
                var wanted = Array.ConvertAll(definition.References, Definitions.Resolve);
                assembly.References.AddRange(candidates.FindAll(other => other.Definition != null && Array.IndexOf(wanted, other.Definition) >= 0));
            }
            else
            {
                assembly.References.AddRange(candidates.FindAll(other => other.Definition?.AutoReferenced ?? Precedes(other.Name, assembly.Name)));
            }
            foreach (var plugin in Plugins)
            {
                var named = definition?.OverrideReferences == true ? Array.IndexOf(definition.PrecompiledReferences, plugin.FileName) >= 0 : plugin.AutoReferenced;
                if (named && (Player ? plugin.InPlayer : plugin.InEditor)) assembly.Plugins.Add(plugin.Path);
                var owner = Definitions.Owner(plugin.AssetPath);
                if (plugin.IsAnalyzer && (owner == null || owner == definition || assembly.References.Exists(other => other.Definition == owner)))
                {
                    assembly.Analyzers.Add(plugin.Path);
                }
            }
        }

        static bool Precedes(string earlier, string later) => earlier != later && (earlier == FirstPass || later == EditorMain);

        void Order(ScriptAssembly assembly, List<ScriptAssembly> trail)
        {
            if (Assemblies.Contains(assembly)) return;
            if (trail.Contains(assembly))
            {
                var cycle = trail.GetRange(trail.IndexOf(assembly), trail.Count - trail.IndexOf(assembly)).ConvertAll(other => other.Definition.Path);
                Problems.Add(Error("One or more cyclic dependencies detected between assemblies: " + string.Join(", ", cycle), cycle[0]));
                return;
            }
            trail.Add(assembly);
            assembly.References.ForEach(reference => Order(reference, trail));
            trail.Remove(assembly);
            Assemblies.Add(assembly);
        }

        void RefuseDuplicatePlugins()
        {
            var active = Plugins.FindAll(plugin => Player ? plugin.InPlayer : plugin.InEditor);
            foreach (var plugin in active.FindAll(a => active.Exists(b => a != b && a.FileName == b.FileName)))
            {
                var message = $"Multiple precompiled assemblies with the same name {plugin.FileName} included on the current platform. " +
                    "Only one assembly with the same name is allowed per platform.";
                Problems.Add(Error(message, plugin.AssetPath));
            }
        }
    }
}
