using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace UnityAgentBridge
{
    /// <summary>Compiles the project's shaders as a step of verify, and answers with the findings to add.</summary>
    sealed class ShaderPart : SlicedCommand
    {
        protected override IEnumerable<Reply> Work()
        {
            var layout = new ProjectLayout();
            var (paths, messages) = (ShaderErrors.Paths(layout).ToList(), new List<Diagnostic>());
            foreach (var pause in ShaderErrors.Gather(paths, layout, messages)) yield return pause;
            var blind = paths.Count > 0 && Pixels.NoDevice != null;
            yield return Reply.Success(new JObject
            {
                ["shaders_not_run"] = blind,
                ["shader_errors"] = BuildRecord.ToJson(ShaderErrors.Distinct(messages.Where(message => message.IsError))),
                ["shaders_note"] = paths.Count == 0 ? "none in the project"
                    : blind ? $"{paths.Count} imported, but Unity compiles none under -nographics" : $"{paths.Count} checked",
            });
        }
    }
}
