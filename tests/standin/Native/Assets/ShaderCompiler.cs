using System.Collections.Generic;

namespace StandIn
{
    /// <summary>A preprocessor and no more: it knows #error, #warning, one level of #ifdef, and #include of a project's file.</summary>
    static class ShaderCompiler
    {
        public static List<object> Messages(string path)
        {
            var messages = new List<object>();
            Read(path, new List<string>(), messages);
            return messages;
        }

        static void Read(string path, List<string> seen, List<object> messages)
        {
            seen.Add(path);
            var lines = (AssetIndex.Find(path)?.Text ?? "").Split('\n');
            string keyword = null;
            for (var i = 0; i < lines.Length; i++)
            {
                var words = lines[i].Trim().Split(' ', 2);
                if (words[0] is "#ifdef" or "#endif") keyword = words.Length < 2 ? null : words[1];
                if (words.Length < 2) continue;
                void Say(string message, int severity) => messages.Add(new object[] { message, path, i + 1, severity, keyword });
                if (words[0] == "#error" || words[0] == "#warning") Say(words[1], words[0] == "#error" ? 0 : 1);
                if (words[0] != "#include" || words[1].StartsWith("\"Unity")) continue;
                var name = words[1].Trim('"');
                var included = AssetIndex.Find(name) ?? AssetIndex.Find(Files.Parent(path) + "/" + name);
                if (included == null) Say($"Couldn't open include file '{name}'.", 0);
                else if (!seen.Contains(included.Path)) Read(included.Path, seen, messages);
            }
        }
    }
}
