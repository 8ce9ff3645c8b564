using System;

namespace UnityAgentBridge.Compiler
{
    /// <summary>A file's times and length, which decide whether it must be read again. Take it before reading.</summary>
    readonly struct Stamp
    {
        // File times can be this coarse, so a file this young can change again without showing it.
        const long Granule = 2 * TimeSpan.TicksPerSecond;

        /// <summary>When it was written, which any program can set.</summary>
        public readonly long Time;

        /// <summary>When it was last changed in any way, setting <see cref="Time"/> included. 0 where the disk keeps no such time.</summary>
        public readonly long Changed;

        readonly long length;
        readonly bool settled;

        public Stamp(long time, long changed, long length)
        {
            (Time, Changed, this.length) = (time, changed, length);
            settled = Math.Abs(DateTime.UtcNow.Ticks - (changed == 0 ? time : changed)) > Granule;
        }

        /// <summary>Of a link's target. All zero if there is no such file.</summary>
        public static Stamp Of(string path) => OperatingSystem.IsWindows() ? FileStatus.OnWindows(path) : FileStatus.OnUnix(path);

        /// <summary>FAT has no time of change, and some network disks give the time of writing for it, in whole seconds.</summary>
        public bool MayHideEdits => Changed % TimeSpan.TicksPerSecond == 0;

        public bool IsSame(Stamp other) => (Time, Changed, length) == (other.Time, other.Changed, other.length);

        /// <summary>Whether what was read under this stamp is still the file's content.</summary>
        public bool Covers(Stamp now) => settled && IsSame(now);
    }
}
