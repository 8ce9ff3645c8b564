using Newtonsoft.Json.Linq;

namespace UnityAgentBridge
{
    /// <summary>What a command tells its caller. A code is a stable word; a message names the cause and the next step.</summary>
    public sealed class Reply
    {
        const int ResultDepth = 8;

        internal readonly string Status, Outcome, Code, Error;
        internal readonly JToken Result;

        Reply(string status, string outcome, string code, string error, JToken result)
        {
            Status = status;
            Outcome = outcome;
            Code = code;
            Error = error;
            Result = result;
        }

        /// <summary>Not finished: run me again.</summary>
        public static readonly Reply Pending = new Reply("running", "pending", null, null, null);

        /// <summary>Done, and good: exit 0. A JToken is sent as it is, and any other result through <see cref="Values"/>.</summary>
        public static Reply Success(object result = null) => new Reply("success", "done", null, null, ToJson(result));

        /// <summary>Done, and bad: exit 1.</summary>
        public static Reply Failure(string code, string message, object result = null) =>
            new Reply("failure", "done", code, message, ToJson(result));

        /// <summary>Nothing was changed, so the call is safe to repeat: exit 3.</summary>
        public static Reply NotRun(string code, string message) => new Reply("error", "not_run", code, message, null);

        /// <summary>There is no verdict: exit 5.</summary>
        public static Reply Unknown(string code, string message) => new Reply("error", "unknown", code, message, null);

        internal Reply With(JToken result) => new Reply(Status, Outcome, Code, Error, result);

        static JToken ToJson(object result) => result == null ? null : result as JToken ?? Values.ToJson(result, ResultDepth);
    }
}
