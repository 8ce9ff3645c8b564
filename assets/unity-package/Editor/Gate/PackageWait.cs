using System.Collections.Generic;
using UnityEditor.PackageManager;

namespace UnityBridge
{
    /// <summary>The gate's wait for the Package Manager, whose Resolve returns at once and has no result.</summary>
    sealed class PackageWait
    {
        const double Patience = 300, LookEvery = 0.05;
        const string FailureText = "error occurred while resolving packages";

        [Saved] string askedFor;
        [Saved] long askedAt;
        [Saved] int failuresBefore;
        double lookAt;

        public readonly List<Diagnostic> Problems = new List<Diagnostic>();

        /// <summary>Null when the wait is over, with any <see cref="Problems"/> set.</summary>
        public Reply Step()
        {
            if (Clock.Now < lookAt) return Reply.Pending;
            var onDisk = PackageWatch.OnDisk();
            var unresolved = PackageWatch.Unresolved(onDisk, Problems);
            if (unresolved.Count == 0 || Problems.Count > 0) return null;

            var failures = UnityConsole.Last(200).FindAll(row => row.Message.Contains(FailureText));
            if (askedFor != onDisk)
            {
                (askedFor, askedAt, failuresBefore) = (onDisk, Clock.Ticks, failures.Count);
                Client.Resolve();
            }
            else if (failures.Count > failuresBefore)
            {
                Problems.Add(new Diagnostic { File = PackageWatch.Manifest, Code = "packages", Message = failures[failures.Count - 1].Message });
                return null;
            }
            else if (Clock.SecondsSince(askedAt) > Patience)
                return Reply.Unknown("packages_unresolved",
                    $"After five minutes Unity has not resolved {string.Join(", ", unresolved)}. Have a person look at its Package Manager window.");
            else failuresBefore = failures.Count;
            lookAt = Clock.Now + LookEvery;
            return Reply.Pending;
        }
    }
}
