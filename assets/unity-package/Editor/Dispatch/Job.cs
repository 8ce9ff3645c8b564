using System;
using Newtonsoft.Json.Linq;
using UnityEditor;

namespace UnityAgentBridge
{
    /// <summary>A command that has started, with all that is needed to go on with it in the next domain.</summary>
    sealed class Job
    {
        public readonly Request Request;
        public readonly CommandInfo Info;
        public readonly Command Command;
        readonly EditorStatus status;
        JObject timings = new JObject(), state;
        long stepBegan;

        public Job(Request request, CommandInfo info, EditorStatus status)
        {
            Request = request;
            Info = info;
            this.status = status;
            Command = info.Create(request);
            Command.Job = this;
        }

        public string Step { get; private set; }

        /// <summary>Progress within the step. It is shown, but neither timed nor saved.</summary>
        public string Detail;

        public string Progress => Detail == null ? Step : $"{Step}, {Detail}";

        /// <summary>What it holds differs from what was last stored.</summary>
        public bool Unsaved;

        public bool HoldsTurn => Info.StartOf(Request) != Start.AtOnce;

        /// <summary>For a job that has yet to start.</summary>
        /// <exception cref="ArgumentException">The command objects to its parameters.</exception>
        public Job Validated() => Command.Validate() is { } problem ? throw new ArgumentException(problem) : this;

        public void Report(string step)
        {
            if (step == Step) return;
            if (Step != null) timings[Step] = ((long?)timings[Step] ?? 0) + (long)(Clock.SecondsSince(stepBegan) * 1000);
            (Step, Detail, stepBegan, Unsaved) = (step, null, Clock.Ticks, true);
            if (status.Job == Request) status.Step = step;
        }

        public Reply Advance()
        {
            var played = EditorApplication.isPlayingOrWillChangePlaymode;
            try
            {
                var reply = Command.Run() ?? Reply.Success();
                if (reply != Reply.Pending) return reply;
                var now = SavedFields.Read(Command);
                if (!JToken.DeepEquals(now, state)) (state, Unsaved) = (now, true);
                return reply;
            }
            catch (Refused refused)
            {
                return refused.Reply;
            }
            catch (Exception error)
            {
                var cause = error.GetBaseException();
                return Reply.Failure("exception", $"{Info.Name} threw {cause.GetType().Name}: {cause.Message}", new JObject { ["stack"] = cause.StackTrace });
            }
            finally
            {
                if (played && !EditorApplication.isPlayingOrWillChangePlaymode) PlayEnding.Note(this);
            }
        }

        /// <summary>Ends the job from outside, and gives its answer.</summary>
        public Reply Abort(Reply reply)
        {
            Abandon();
            Guarded(Command.Cancel);
            return Command.Aborted(reply);
        }

        public void Abandon() => Guarded(Command.Abandon);

        static void Guarded(Action usersCode)
        {
            try
            {
                usersCode();
            }
            catch (Exception error)
            {
                UnityEngine.Debug.LogException(error);
            }
        }

        public JObject Finish()
        {
            Report(null);
            return timings;
        }

        public JObject ToJson() => new JObject
        {
            ["request"] = Request.ToJson(),
            ["arrived"] = Request.Arrived,
            ["step"] = Step,
            ["began"] = stepBegan,
            ["timings"] = timings,
            ["state"] = state,
        };

        public static Request RequestOf(JToken saved)
        {
            var request = Request.From((JObject)saved["request"]);
            request.ArriveAt((long)saved["arrived"]);
            return request;
        }

        public void Restore(JToken saved)
        {
            (Step, stepBegan) = ((string)saved["step"], (long)saved["began"]);
            (timings, state) = ((JObject)saved["timings"], (JObject)saved["state"]);
            SavedFields.Write(Command, state);
        }
    }
}
