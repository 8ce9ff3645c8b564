using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEngine;

namespace UnityAgentBridge
{
    [BridgeCommand("Import changed files, compile shaders, and list their errors.", Group = "Author", Start = Start.InTurn,
        Examples = new[] { "shader check" })]
    sealed class ShaderCheckCommand : SlicedCommand
    {
        [Param("Shaders by name, path or GUID, or folders. By default all the project's own.", Positional = true)]
        public string[] Shader = { };

        [Param("List the warnings too.")]
        public bool Warnings = false;

        [Param("End Play Mode if scripts have changed as well.")]
        public bool StopPlay = false;

        [Saved] readonly AssetRefresh refresh = new AssetRefresh();

        protected override IEnumerable<Reply> Work()
        {
            // Only a whole refresh finds an edited include file.
            foreach (var reply in refresh.Steps(this, StopPlay)) yield return reply;
            Report("compiling shaders");
            var layout = new ProjectLayout();
            var paths = AssetGraph.NewSet();
            if (Shader.Length == 0) paths.UnionWith(ShaderErrors.Paths(layout));
            foreach (var name in Shader) paths.UnionWith(Named(name, layout));

            var messages = new List<Diagnostic>();
            foreach (var pause in ShaderErrors.Gather(paths, layout, messages, eachKeyword: true)) yield return pause;
            var byKind = ShaderErrors.Distinct(messages).ToLookup(message => message.IsError, message => message.ToJson());
            var errors = new JArray(byKind[true]);
            var result = new JObject
            {
                ["shaders"] = paths.Count,
                ["error_count"] = errors.Count,
                ["warning_count"] = byKind[false].Count(),
                ["not_tried"] = "keywords in combination, other platforms",
                ["errors"] = errors,
            };
            if (Warnings) result["warnings"] = new JArray(byKind[false]);
            if (errors.Count == 0 && paths.Count > 0 && Pixels.NoDevice != null)
                yield return Reply.Unknown("no_graphics", "Importing the shaders gave no error, but without a graphics device Unity " +
                    "compiles none. Start it without -nographics, or run `build`.").With(result);
            yield return errors.Count == 0 ? Reply.Success(result)
                : Reply.Failure("shader_errors", $"The shaders have {Words.Count(errors.Count, "error")}.", result);
        }

        static IEnumerable<string> Named(string name, ProjectLayout layout)
        {
            var path = !UnityEngine.Shader.Find(name) && (name == "Assets" || AssetPaths.LooksLikeOne(name)) ? AssetPaths.Find(name) : null;
            if (path != null && AssetDatabase.IsValidFolder(path))
                return ShaderErrors.Paths(layout).Where(each => AssetGraph.Within(each, path)).ToList() is { Count: > 0 } inside
                    ? inside : throw new Refused("no_such_shader", $"{path} holds none of the project's own shaders.");
            if (path == null || !AssetDatabase.LoadAssetAtPath<ComputeShader>(path)) path = Shaders.PathOf(Shaders.Find(name));
            return new[] { path ?? throw new Refused("wrong_type", $"{name} is built into Unity, and has no source to check.") };
        }
    }
}
