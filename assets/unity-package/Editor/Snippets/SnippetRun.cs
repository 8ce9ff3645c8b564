using System;
using System.Reflection;
using System.Runtime.CompilerServices;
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
            while ((value as Task ?? Awaited(value)) is { } task)
            {
                value = task;
                if (!task.IsCompleted) return false;
                thrown = task.Exception?.InnerException ?? (task.IsCanceled ? new TaskCanceledException(task) : null);
                // A task without a result is often a Task<VoidTaskResult> underneath.
                var result = task.GetType().GetProperty("Result");
                value = thrown == null && result != null && result.PropertyType.Name != "VoidTaskResult" ? result.GetValue(task) : Nothing;
            }
            return true;
        }

        /// <summary>A task for anything else that can be awaited, such as Unity's Awaitable or a UniTask, and otherwise null.</summary>
        static Task Awaited(object awaitable)
        {
            if (awaitable?.GetType().GetMethod("GetAwaiter", Type.EmptyTypes) is not { IsStatic: false } get ||
                !typeof(INotifyCompletion).IsAssignableFrom(get.ReturnType)) return null;
            var (awaiter, done) = (get.Invoke(awaitable, null), new TaskCompletionSource<object>());
            void Finish()
            {
                try
                {
                    var read = get.ReturnType.GetMethod("GetResult");
                    var result = read.Invoke(awaiter, null);
                    done.SetResult(read.ReturnType == typeof(void) ? Nothing : result);
                }
                catch (TargetInvocationException error)
                {
                    done.SetException(error.InnerException);
                }
            }
            if (get.ReturnType.GetProperty("IsCompleted")?.GetValue(awaiter) is true) Finish();
            else ((INotifyCompletion)awaiter).OnCompleted(Finish);
            return done.Task;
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
