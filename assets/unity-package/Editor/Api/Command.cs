namespace UnityBridge
{
    /// <summary>One call to the bridge. Mark the class with <see cref="BridgeCommandAttribute"/>.</summary>
    public abstract class Command
    {
        /// <summary>
        /// Runs on the main thread. After <see cref="Reply.Pending"/> it is called again on a later tick,
        /// perhaps in a new domain, where only parameters and <see cref="SavedAttribute"/> fields are restored.
        /// </summary>
        public abstract Reply Run();

        /// <summary>Puts things back when the job is cancelled between two steps.</summary>
        public virtual void Cancel() { }

        /// <summary>Tells waiting callers what the job is doing, in a word or two.</summary>
        public void Report(string step) => Job.Report(step);

        internal Job Job;
    }
}
