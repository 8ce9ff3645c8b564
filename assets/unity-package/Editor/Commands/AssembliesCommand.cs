using System.Linq;
using Newtonsoft.Json.Linq;

namespace UnityAgentBridge
{
    [BridgeCommand("List the loaded assemblies, the project's first.", Group = "Code", ReadOnly = true,
        Examples = new[] { "assemblies", "assemblies --filter Game" })]
    sealed class AssembliesCommand : Command
    {
        [Param("Only names that contain this.")]
        public string Filter = null;

        [Param("Include .NET's own assemblies, and those that exist only in memory.")]
        public bool System = false;

        public override Reply Run()
        {
            var named = LoadedCode.All().Where(code => Spelling.Contains(code.Name, Filter ?? "")).ToList();
            // Unity's own modules are many and always the same, so here they come after packages and plug-ins.
            var shown = named.Where(code => System || code.Origin < Origin.System)
                .OrderBy(code => code.Origin is Origin.Unity or >= Origin.System).ToList();
            return Reply.Success(new JObject
            {
                ["total"] = shown.Count,
                ["hidden"] = named.Count - shown.Count,
                ["assemblies"] = new JArray(shown.Select(code => new JObject
                {
                    ["name"] = code.Name,
                    ["version"] = code.Version,
                    ["origin"] = code.Origin.ToString().ToLowerInvariant(),
                })),
            });
        }
    }
}
