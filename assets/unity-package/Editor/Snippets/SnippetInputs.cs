using System;
using System.Collections.Generic;
using System.IO;
using Newtonsoft.Json.Linq;
using UnityEditor.Compilation;

namespace UnityAgentBridge
{
    /// <summary>What a snippet is compiled against: all that an Editor script sees, and every loaded assembly of the project.</summary>
    static class SnippetInputs
    {
        static readonly string[] Usings =
        {
            "System", "System.Collections", "System.Collections.Generic", "System.IO", "System.Linq", "System.Reflection", "System.Threading.Tasks",
            "UnityEngine", "UnityEngine.SceneManagement", "UnityEditor", "UnityEditor.SceneManagement", "UnityEditorInternal",
        };

        // As text, since a few hundred paths go with each request. They hold for as long as this domain does.
        static string references, defines;

        public static JObject Request(string code, string moreUsings, bool allowAsync)
        {
            if (references == null) Gather();
            var usings = new JArray(Usings);
            foreach (var name in (moreUsings ?? "").Split(',', ';'))
                if (name.Trim() != "") usings.Add(name.Trim());
            return new JObject
            {
                ["kind"] = "snippet",
                // Unity may hand back a loaded assembly of the same name.
                ["name"] = "Snippet_" + Guid.NewGuid().ToString("N"),
                ["code"] = code,
                ["usings"] = usings,
                ["allow_async"] = allowAsync,
                ["references"] = new JRaw(references),
                ["defines"] = new JRaw(defines),
            };
        }

        static void Gather()
        {
            var assemblies = CompilationPipeline.GetAssemblies(AssembliesType.Editor);
            var ours = Array.Find(assemblies, assembly => assembly.name == typeof(SnippetInputs).Assembly.GetName().Name);
            var loaded = LoadedAssemblies.Names();
            var paths = new JArray();
            var seen = new HashSet<string>(StringComparer.OrdinalIgnoreCase);

            void Add(string path, bool onlyIfLoaded)
            {
                var name = Path.GetFileNameWithoutExtension(path);
                if ((!onlyIfLoaded || loaded.Contains(name)) && seen.Add(name)) paths.Add(Path.GetFullPath(path));
            }

            // Ours first: runtime assemblies may use another class library, whose names would clash.
            foreach (var path in ours.allReferences) Add(path, onlyIfLoaded: false);
            foreach (var assembly in assemblies)
            {
                Add(assembly.outputPath, onlyIfLoaded: true);
                foreach (var path in assembly.allReferences) Add(path, onlyIfLoaded: true);
            }
            (references, defines) = (Json.Text(paths), Json.Text(new JArray(ours.defines)));
        }
    }
}
