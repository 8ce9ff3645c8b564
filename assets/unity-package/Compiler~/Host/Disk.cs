using System;
using System.IO;
using System.Threading;

namespace UnityAgentBridge.Compiler
{
    /// <summary>File access that never locks Unity out and never shows a caller half a file.</summary>
    static class Disk
    {
        public static bool Try(Action access)
        {
            try
            {
                access();
                return true;
            }
            catch (Exception error) when (error is IOException or UnauthorizedAccessException)
            {
                return false;
            }
        }

        public static FileStream Open(string path) => new(path, FileMode.Open, FileAccess.Read, FileShare.ReadWrite | FileShare.Delete, 1);

        /// <summary>Null if the file cannot be read just now.</summary>
        public static byte[] Read(string path, int limit = int.MaxValue)
        {
            byte[] bytes = null;
            if (File.Exists(path))
                Try(() =>
                {
                    using var file = Open(path);
                    bytes = new BinaryReader(file).ReadBytes((int)Math.Min(file.Length, limit));
                });
            return bytes;
        }

        public static bool Publish(string path, byte[] content)
        {
            var temporary = $"{path}.{Environment.ProcessId}.tmp";
            if (!Try(() => File.WriteAllBytes(temporary, content))) return false;
            // On Windows a reader keeps a file from being replaced.
            for (var tries = 0; tries < 50; tries++, Thread.Sleep(2))
                if (Try(() => File.Move(temporary, path, overwrite: true))) return true;
            return false;
        }
    }
}
