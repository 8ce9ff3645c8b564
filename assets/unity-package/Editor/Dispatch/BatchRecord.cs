using System.Text;
using Newtonsoft.Json.Linq;

namespace UnityAgentBridge
{
    /// <summary>What a batch's steps have answered. It is kept as text, which costs nothing to compare at each tick.</summary>
    sealed class BatchRecord
    {
        // Leaves room in a response for the verdicts of all later steps.
        const int MaxResults = 8 << 20;

        [Saved] public int Ended, Failed;
        [Saved] int ran, unknown;
        [Saved] string flushed = "", firstFailure, firstCode;

        readonly StringBuilder recent = new StringBuilder();

        public void Add(string action, Reply reply, double seconds)
        {
            var step = Entry(++Ended, action, reply.Status, reply.Outcome);
            step["duration_ms"] = (long)(seconds * 1000);
            step["generation"] = Bridge.Generation;
            if (reply.Outcome != "not_run") ran++;
            if (reply.Outcome == "unknown") unknown++;
            if (reply.Status != "success")
            {
                (step["code"], step["error"]) = (reply.Code, Words.Clip(reply.Error ?? "", 2000));
                if (Failed++ == 0) (firstFailure, firstCode) = ($"{Ended} ({action})", reply.Code);
            }
            if (reply.Result != null)
            {
                var result = Json.Text(reply.Result);
                if (flushed.Length + recent.Length + result.Length > MaxResults) step["result_dropped"] = true;
                else step["result"] = new JRaw(result);
            }
            recent.Append(Json.Text(step)).Append(',');
        }

        public void Flush()
        {
            if (recent.Length > 0) flushed += recent;
            recent.Clear();
        }

        public Reply Verdict(JArray commands)
        {
            var result = Result(commands);
            if (Failed == 0) return Reply.Success(result);
            if (ran == 0) return Reply.NotRun(firstCode, $"Step {firstFailure} was refused, and no step ran.").With(result);
            if (unknown > 0)
                return Reply.Unknown("step_unknown", $"{Words.Count(unknown, "step")} had no verdict. Look at the effect before you repeat any.")
                    .With(result);
            return Reply.Failure("step_failed", $"Step {firstFailure} failed{(Failed > 1 ? $", and {Failed - 1} more" : "")}.", result);
        }

        /// <param name="rest">The status of the steps that never started.</param>
        public JObject Result(JArray commands, string rest = "skipped")
        {
            var steps = new StringBuilder("[").Append(flushed).Append(recent.ToString());
            for (var index = Ended; index < commands.Count; index++)
                steps.Append(Json.Text(Entry(index + 1, (string)commands[index]["command"], rest, "not_run"))).Append(',');
            steps[steps.Length - 1] = ']';
            return new JObject
            {
                ["total"] = commands.Count,
                ["succeeded"] = Ended - Failed,
                ["failed"] = Failed,
                ["skipped"] = commands.Count - Ended,
                ["steps"] = new JRaw(steps.ToString()),
            };
        }

        static JObject Entry(int number, string action, string status, string outcome) =>
            new JObject { ["step"] = number, ["action"] = action, ["status"] = status, ["outcome"] = outcome };
    }
}
