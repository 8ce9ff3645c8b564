using System.IO;

namespace UnityAgentBridge
{
    /// <summary>Whoever creates claims/KEY decides: the Editor to run the request, or anyone to withdraw it.</summary>
    sealed class Claims
    {
        const string Running = "run", Withdrawn = "withdrawn";

        readonly BridgeFolder folder;

        public Claims(BridgeFolder folder) => this.folder = folder;

        public bool Exists(string key) => File.Exists(folder.Claim(key));

        public bool IsWithdrawn(string key) => Disk.Read(folder.Claim(key))?.Trim() == Withdrawn;

        /// <summary>A flushed claim survives a power cut, so a change is never reported as not made.</summary>
        public bool TryRun(string key, bool flush) => Disk.Try(() => Disk.Write(folder.Claim(key), FileMode.CreateNew, Running, flush));

        public bool TryWithdraw(string key) => Disk.Try(() => Disk.Write(folder.Claim(key), FileMode.CreateNew, Withdrawn));
    }
}
