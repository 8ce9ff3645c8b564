using System.Threading;
using System.Threading.Tasks;

namespace UnityAgentBridge
{
    /// <summary>A command that awaits. A task dies in a domain reload, so the command then ends as unknown and is not run again.</summary>
    public abstract class AsyncCommand : Command
    {
        readonly CancellationTokenSource cancellation = new CancellationTokenSource();
        [Saved] bool taskStarted;
        Task<Reply> task;

        /// <summary>Called once, on the main thread, to which Unity also returns after each await.</summary>
        public abstract Task<Reply> RunAsync();

        /// <summary>Signalled when the job is cancelled, and before a reload. Pass it to what you await.</summary>
        protected CancellationToken Cancellation => cancellation.Token;

        public sealed override Reply Run()
        {
            if (task == null && taskStarted) return Refusals.Interrupted($"Unity reloaded its scripts while {Job.Info.Name} was awaiting.");
            taskStarted = true;
            task ??= RunAsync() ?? Task.FromResult<Reply>(null);
            if (!task.IsCompleted) return Reply.Pending;
            var reply = task.GetAwaiter().GetResult();
            return reply == Reply.Pending ? Reply.Failure("exception", "RunAsync returned Reply.Pending. Await what it waits for instead.") : reply;
        }

        internal override void Abandon() => cancellation.Cancel();
    }
}
