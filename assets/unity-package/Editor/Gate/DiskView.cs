using System.Collections.Generic;

namespace UnityAgentBridge
{
    /// <summary>
    /// How the disk differed from the receipt when a gate first looked. Later edits are the next
    /// gate's concern, so a busy neighbour cannot keep this one from finishing.
    /// </summary>
    sealed class DiskView
    {
        // Paths, one a line.
        [Saved] string changed = "", unlisted = "";
        [Saved] int buildsBegun;

        /// <summary>The last build does not cover what is on disk.</summary>
        [Saved] public bool Stale;

        public string[] Changed => Lines(changed);

        public void Take(BuildWatch builds)
        {
            var layout = new ProjectLayout();
            var disk = builds.Scan(layout);
            var receipt = builds.Receipt;
            var membership = new Membership(layout, receipt);
            var missing = new List<string>();
            foreach (var path in disk.Keys)
                if (membership.IsUnlisted(path)) missing.Add(path);
            var changes = receipt?.Changes(disk).FindAll(path => !membership.IsUnlisted(path)) ?? new List<string>();
            if (receipt != null) changes.AddRange(missing.FindAll(membership.IsLeftOut));
            (changed, unlisted) = (string.Join("\n", changes), string.Join("\n", missing));
            (buildsBegun, Stale) = (builds.Begun, receipt == null || changes.Count > 0);
        }

        public bool BuiltSince(BuildWatch builds) => builds.Receipt?.Build > buildsBegun;

        /// <summary>A build that began after we looked covers every file that it lists.</summary>
        public bool IsCovered(BuildWatch builds) => builds.Receipt != null && !builds.Unfinished && (!Stale || BuiltSince(builds));

        public List<string> LeftOut(BuildWatch builds)
        {
            var paths = new List<string>(Lines(unlisted));
            return paths.Count == 0 ? paths : paths.FindAll(new Membership(new ProjectLayout(), builds.Receipt).IsLeftOut);
        }

        static string[] Lines(string text) => text.Split(new[] { '\n' }, System.StringSplitOptions.RemoveEmptyEntries);
    }
}
