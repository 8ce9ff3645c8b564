using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityAgentBridge.Compiler
{
    /// <summary>What was made from each file. It stays the same object for as long as the file has the same bytes.</summary>
    sealed class FileCache<T> where T : class
    {
        readonly Func<string, byte[], T> make;
        readonly int limit;
        readonly Dictionary<string, (Stamp Stamp, ulong Hash, T Value)> entries = new();
        readonly HashSet<string> used = new();

        /// <param name="limit">How many bytes of each file are read.</param>
        public FileCache(Func<string, byte[], T> make, int limit = int.MaxValue) => (this.make, this.limit) = (make, limit);

        /// <summary>Null if the file cannot be read.</summary>
        public T Get(string path) => Get(path, Stamp.Of(path));

        public T Get(string path, Stamp stamp)
        {
            used.Add(path);
            var trusted = !(stamp.MayHideEdits && Paths.Has(path, ".cs"));
            if (entries.TryGetValue(path, out var entry) && trusted && entry.Stamp.Covers(stamp)) return entry.Value;
            if (Disk.Read(path, limit) is not { } bytes) return null;
            var hash = Digest.Of(bytes);
            return (entries[path] = (stamp, hash, entry.Value != null && entry.Hash == hash ? entry.Value : make(path, bytes))).Value;
        }

        /// <summary>Forgets the files that were not asked for since the last call.</summary>
        public void Trim()
        {
            if (entries.Count > used.Count)
                foreach (var path in entries.Keys.Where(path => !used.Contains(path)).ToList()) entries.Remove(path);
            used.Clear();
        }
    }
}
