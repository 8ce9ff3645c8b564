using System.Text;

namespace UnityAgentBridge
{
    /// <summary>Tells `check` when a build began, and which files besides scripts there were. Unity's own files show neither.</summary>
    static class BuildSettingsList
    {
        public static void Publish(Outbox outbox, Receipt receipt)
        {
            var names = new StringBuilder();
            foreach (var path in receipt.Files.Keys)
                if (!InputScan.IsScript(path)) names.Append(path).Append('\n');
            outbox.Publish("build-settings.txt", names.ToString());
        }
    }
}
