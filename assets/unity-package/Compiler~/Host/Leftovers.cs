using System;
using System.IO;

namespace UnityAgentBridge.Compiler
{
    /// <summary>Removes what killed callers and earlier services left in the folder.</summary>
    static class Leftovers
    {
        public static void Sweep(string folder)
        {
            var old = DateTime.UtcNow.AddMinutes(-5);
            var own = Path.GetFileName(Path.GetDirectoryName(typeof(Leftovers).Assembly.Location));
            foreach (var entry in new DirectoryInfo(folder).GetFileSystemInfos())
            {
                if (entry.LastWriteTimeUtc > old || entry.Name == own) continue;
                if (entry is FileInfo && entry.Extension is ".request" or ".reply" or ".tmp") Disk.Try(entry.Delete);
                else if (entry is DirectoryInfo build && build.Name.StartsWith("build-", StringComparison.Ordinal)) Disk.Try(() => build.Delete(true));
            }
        }
    }
}
