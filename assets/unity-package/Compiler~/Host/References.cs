using System;
using System.Collections.Concurrent;
using System.IO;
using System.Reflection.Metadata;
using System.Reflection.PortableExecutable;
using Microsoft.CodeAnalysis;

namespace UnityAgentBridge.Compiler
{
    /// <summary>The metadata of DLLs, kept in memory so that no file stays open. Roslyn shares symbols between users of one object.</summary>
    static class References
    {
        static readonly ConcurrentDictionary<string, (Stamp Stamp, Guid Id, PortableExecutableReference Reference)> Known = new();

        /// <summary>The same object for as long as the file is the same. Null if it is missing or is no managed assembly.</summary>
        public static PortableExecutableReference Get(string path)
        {
            var stamp = Stamp.Of(path);
            if (Known.TryGetValue(path, out var known) && known.Stamp.Covers(stamp)) return known.Reference;
            try
            {
                if (known.Reference == null || known.Id != ModuleId(path))
                {
                    using var file = Disk.Open(path);
                    var module = ModuleMetadata.CreateFromStream(file, PEStreamOptions.PrefetchMetadata);
                    known = (stamp, module.GetModuleVersionId(), AssemblyMetadata.Create(module).GetReference(filePath: path));
                }
                Known[path] = (stamp, known.Id, known.Reference);
                return known.Reference;
            }
            catch (Exception error) when (error is IOException or UnauthorizedAccessException or BadImageFormatException or InvalidOperationException)
            {
                Known.TryRemove(path, out _);
                return null;
            }
        }

        static Guid ModuleId(string path)
        {
            using var image = new PEReader(Disk.Open(path));
            var metadata = image.GetMetadataReader();
            return metadata.GetGuid(metadata.GetModuleDefinition().Mvid);
        }
    }
}
