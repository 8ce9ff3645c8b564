using System;
using System.Reflection;
using System.Threading.Tasks;
using Newtonsoft.Json.Linq;

namespace UnityAgentBridge
{
    /// <summary>One run of a compiled snippet, to the end of whatever it awaits.</summary>
    sealed class SnippetRun
    {
        static readonly object Nothing = typeof(void);

        readonly SnippetLogs logs = new SnippetLogs();
        object value;
        Exception thrown;

        public SnippetRun(MethodInfo entry)
        {
            logs.Enter();
            try
            {
                value = entry.Invoke(null, null);
                if (entry.ReturnType == typeof(void)) value = Nothing;
            }
            catch (TargetInvocationException error)
            {
                thrown = error.InnerException;
            }
            finally
            {
                SnippetLogs.Leave();
            }
        }

        /// <summary>A task that the snippet returns is waited for, like one that it awaits.</summary>
        public bool IsOver()
        {
            while (value is Task task)
            {
                if (!task.IsCompleted) return false;
                thrown = task.Exception?.InnerException ?? (task.IsCanceled ? new TaskCanceledException(task) : null);
                // A task without a result is often a Task<VoidTaskResult> underneath.
                var result = task.GetType().GetProperty("Result");
                value = thrown == null && result != null && result.PropertyType.Name != "VoidTaskResult" ? result.GetValue(task) : Nothing;
            }
            return true;
        }

        public void Stop() => logs.Stop();

        public Reply Finish(JObject result, int depth, bool strict)
        {
            result["returned"] = thrown == null && value != Nothing;
            // A lazy sequence runs the snippet's code only now.
            logs.Enter();
            if ((bool)result["returned"]) result["value"] = Values.ToJson(value, depth);
            SnippetLogs.Leave();
            logs.Stop();
            var errors = logs.AddTo(result);
            if (thrown == null)
                return strict && errors > 0 ? Reply.Failure("logged_error", $"The snippet logged {Words.Count(errors, "error")}.", result) : Reply.Success(result);

            var (message, stack) = ($"{thrown.GetType().Name}: {thrown.Message}", thrown.StackTrace);
            for (var inner = thrown.InnerException; inner != null; inner = inner.InnerException)
                (message, stack) = ($"{message} ---> {inner.GetType().Name}: {inner.Message}", inner.StackTrace + "\n" + stack);
            result["stack"] = Words.Clip(stack ?? "", 16_000);
            return Reply.Failure("snippet_threw", Words.Clip(message, 4000), result);
        }
    }
}
