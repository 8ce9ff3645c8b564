using System.IO;

namespace UnityAgentBridge
{
    /// <summary>Whether a sender still waits, judged by the growth of its file, on our own clock.</summary>
    sealed class Lease
    {
        const double FreshFor = 1, LostAfter = 5, FirstLook = 0.3;

        readonly string path;
        long length = -1;
        double watchedSince, renewed = double.NegativeInfinity;

        public Lease(string path, bool sawArrival)
        {
            this.path = path;
            watchedSince = Clock.Now;
            if (sawArrival) renewed = watchedSince;
        }

        public bool Fresh => Clock.Now - renewed < FreshFor;

        /// <summary>Too early to tell, so the request keeps its place in line.</summary>
        public bool Undecided => Clock.Now - watchedSince < FirstLook;

        public bool Lost => Clock.Now - System.Math.Max(renewed, watchedSince) > LostAfter;

        /// <summary>After a time in which we did not look, growth may be old.</summary>
        public void Restart()
        {
            length = -1;
            watchedSince = Clock.Now;
        }

        public void Look()
        {
            if (!File.Exists(path)) return;
            Disk.Try(() =>
            {
                // From an open handle, because NTFS listings lag.
                using var file = Disk.Open(path);
                if (length >= 0 && file.Length > length) renewed = Clock.Now;
                length = file.Length;
            });
        }
    }
}
