using System;
using System.IO;

namespace UnityAgentBridge
{
    /// <summary>A file's content at one moment. Its times and length only decide whether it must be read again.</summary>
    sealed class Stamp
    {
        // File times can be this coarse, so a file this young can change again without showing it.
        const long Granule = 2 * TimeSpan.TicksPerSecond;

        public static readonly Stamp Unknown = new Stamp();

        long written, changed, length, hash;
        bool settled;

        public long Content => hash;

        public bool SameContent(Stamp other) => other != null && hash != 0 && hash == other.hash;

        /// <summary>Not even changed and changed back.</summary>
        public bool Untouched(Stamp later) => SameContent(later) && written == later.written && changed == later.changed;

        public bool TouchedBetween(long start, long end) => (written > start && written <= end) || (changed > start && changed <= end);

        /// <summary>Null if there is no such file. Unity's working directory is the project.</summary>
        public static Stamp Read(string path, Stamp known)
        {
            var info = new FileInfo(path);
            if (!info.Exists) return null;
            // A link's time and length are not its target's.
            var trusted = !Disk.IsLink(info);
            var stamp = new Stamp { written = info.LastWriteTimeUtc.Ticks, changed = ChangeTime.Of(info), length = info.Length };
            var looksSame = trusted && known != null && known.written == stamp.written && known.length == stamp.length;
            if (looksSame && known.settled && known.changed == stamp.changed) return known;
            // Archives and build systems give every version of a script one fixed time, in whole seconds.
            var fixedTime = stamp.changed % TimeSpan.TicksPerSecond == 0 && InputScan.IsScript(path);
            stamp.settled = trusted && !fixedTime && Math.Abs(Clock.Ticks - stamp.changed) > Granule;
            if (!Disk.Try(() => stamp.hash = Hash(path))) return Unknown;
            if (!looksSame || known.SameContent(stamp)) return stamp;
            // Unity goes by time and length too, and would compile the old content.
            return Disk.Try(() => File.SetLastWriteTimeUtc(path, DateTime.UtcNow)) ? Read(path, null) : Unknown;
        }

        static byte[] buffer;

        /// <summary>Not from the cryptography library, which takes longer to start than a whole gate.</summary>
        static long Hash(string path)
        {
            buffer ??= new byte[1 << 16];
            var hash = 0xCBF29CE484222325;
            using var file = Disk.Open(path);
            for (int count; (count = file.Read(buffer, 0, buffer.Length)) > 0;)
                for (var i = 0; i < count; i++) hash = unchecked((hash ^ buffer[i]) * 0x100000001B3);
            return unchecked((long)(hash | 1));
        }

        public void Store(BinaryWriter stored)
        {
            stored.Write(written);
            stored.Write(changed);
            stored.Write(length);
            stored.Write(hash);
            stored.Write(settled);
        }

        public static Stamp Load(BinaryReader stored) => new Stamp
        {
            written = stored.ReadInt64(),
            changed = stored.ReadInt64(),
            length = stored.ReadInt64(),
            hash = stored.ReadInt64(),
            settled = stored.ReadBoolean(),
        };

        public override string ToString() => Packed.Write(Store);

        public static Stamp Parse(string text) => Load(Packed.Read(text));
    }
}
