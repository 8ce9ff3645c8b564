using System.Collections.Generic;
using UnityEditor.PackageManager;

namespace UnityAgentBridge
{
    /// <summary>The gate's wait for the Package Manager, whose Resolve returns at once and has no result.</summary>
    sealed class PackageWait
    {
        const double Patience = 300, LookEvery = 0.05;

        [Saved] string askedFor;
        [Saved] long askedAt;
        [Saved] int failuresBefore;
        double lookAt;

        public readonly List<Diagnostic> Problems = new List<Diagnostic>();

        /// <summary>Null when the wait is over, with any <see cref="Problems"/> set.</summary>
        public Reply Step()
        {
            if (Clock.Now < lookAt) return Reply.Pending;
            var onDisk = PackageFiles.OnDisk();
            var unresolved = PackageWatch.Unresolved(onDisk, Problems);
            if (unresolved.Count == 0 || Problems.Count > 0) return null;

            // Unity may add a row without telling the log callback, or tell it and replace the last such row.
            var failures = UnityConsole.Last(200).FindAll(row => PackageWatch.IsFailure(row.Message));
            var failure = PackageWatch.LoggedFailure ?? (failures.Count > failuresBefore ? failures[failures.Count - 1].Message : null);
            (failuresBefore, PackageWatch.LoggedFailure) = (failures.Count, null);
            if (askedFor != onDisk)
            {
                (askedFor, askedAt) = (onDisk, Clock.Ticks);
                Client.Resolve();
            }
            else if (failure != null)
            {
                Problems.Add(new Diagnostic { File = PackageFiles.Manifest, Code = "packages", Message = failure });
                return null;
            }
            else if (Clock.SecondsSince(askedAt) > Patience)
                return Reply.Unknown("packages_unresolved",
                    $"After five minutes Unity has not resolved {string.Join(", ", unresolved)}. Have a person look at its Package Manager window.");
            lookAt = Clock.Now + LookEvery;
            return Reply.Pending;
        }
    }
}
