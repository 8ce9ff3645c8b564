using System;
using System.IO;

namespace StandIn
{
    /// <summary>Compiler outputs by the hash of their inputs, shared by every Editor. Unity has none: it keeps tests fast.</summary>
    static class CompilerCache
    {
        static readonly string[] outputs = { ".dll", ".pdb", ".ref.dll" };

        public static string Folder;

        public static bool Restore(string key, Compile compile)
        {
            var entry = $"{Folder}/{key}";
            if (!(Files.Read(entry + "/result.json") is string text)) return false;
            var result = Json.Parse(text);
            compile.ExitCode = result.At(0).Int();
            compile.Output = result.At(1).Text();
            if (compile.ExitCode == 0) Array.ForEach(outputs, suffix => Files.Copy($"{entry}/out{suffix}", compile.Stem + suffix));
            Stats.CacheHits++;
            return true;
        }

        public static void Store(string key, Compile compile)
        {
            var draft = $"{Folder}/{key}.{Host.ProcessId}";
            Files.Write(draft + "/result.json", Json.Write(new object[] { compile.ExitCode, compile.Output }));
            if (compile.ExitCode == 0) Array.ForEach(outputs, suffix => Files.Copy(compile.Stem + suffix, $"{draft}/out{suffix}"));
            try
            {
                Directory.Move(draft, $"{Folder}/{key}");
            }
            catch (IOException)
            {
                // Another Editor stored the same result first.
                Files.Delete(draft);
            }
        }
    }
}
