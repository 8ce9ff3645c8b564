using System;
using System.IO;
using System.Linq;
using System.Text;
using System.Text.Json;

namespace UnityAgentBridge.Compiler
{
    /// <summary>An .asmdef, an .asmref, or the .meta file that gives an .asmdef its GUID.</summary>
    sealed class Definition
    {
        public readonly string Guid;
        public readonly JsonElement Fields;

        public Definition(string path, byte[] bytes)
        {
            // As Unity reads it: by its byte order mark.
            var text = new StreamReader(new MemoryStream(bytes)).ReadToEnd();
            if (Paths.Has(path, ".meta")) Guid = text.Split('\n').FirstOrDefault(line => line.StartsWith("guid:"))?.Substring(5).Trim();
            else Fields = Json.Parse(Encoding.UTF8.GetBytes(text));
        }

        public string Name => Fields.Text("name");

        public string[] Constraints => Fields.Texts("defineConstraints");

        /// <summary>The old way to mark tests, from which Unity derives references and a constraint.</summary>
        public bool IsLegacyTest => Fields.Texts("optionalUnityReferences").Length > 0;

        public bool IsConditional => Constraints.Length > 0 || IsLegacyTest;

        public bool IsEditorOnly => Included.Length == 1 && HasEditor(Included);

        public bool ExcludesEditor => Included.Length > 0 ? !HasEditor(Included) : HasEditor(Fields.Texts("excludePlatforms"));

        string[] Included => Fields.Texts("includePlatforms");

        static bool HasEditor(string[] platforms) => platforms.Contains("Editor", StringComparer.OrdinalIgnoreCase);
    }
}
