using System;
using System.Collections.Concurrent;
using System.IO;
using System.Reflection.PortableExecutable;
using Microsoft.CodeAnalysis;

namespace UnityAgentBridge.Compiler
{
    /// <summary>The metadata of DLLs, kept in memory so that no file stays open. Roslyn shares symbols between users of one object.</summary>
    static class References
    {
        static readonly ConcurrentDictionary<string, (Stamp Stamp, ModuleMetadata Module, PortableExecutableReference Reference)> Known = new();

        /// <summary>The same object for as long as the metadata is the same. Null if the file is missing or is no managed assembly.</summary>
        public static PortableExecutableReference Get(string path)
        {
            var stamp = Stamp.Of(path);
            if (Known.TryGetValue(path, out var known) && known.Stamp.Covers(stamp)) return known.Reference;
            try
            {
                using var file = Disk.Open(path);
                var module = ModuleMetadata.CreateFromStream(file, PEStreamOptions.PrefetchMetadata);
                var bytes = Bytes(module);
                // Not by the module's id, which tools that patch a DLL leave as it was.
                if (known.Module != null && bytes.SequenceEqual(Bytes(known.Module))) module.Dispose();
                else (known.Module, known.Reference) = (module, AssemblyMetadata.Create(module).GetReference(filePath: path));
                Known[path] = (stamp, known.Module, known.Reference);
                return known.Reference;
            }
            catch (Exception error) when (error is IOException or UnauthorizedAccessException or BadImageFormatException or InvalidOperationException)
            {
                Known.TryRemove(path, out _);
                return null;
            }
        }

        static unsafe ReadOnlySpan<byte> Bytes(ModuleMetadata module) =>
            new(module.GetMetadataReader().MetadataPointer, module.GetMetadataReader().MetadataLength);
    }
}
