using System;
using System.Collections.Generic;

namespace UnityAgentBridge
{
    /// <summary>Starts, steps and resumes jobs on the main thread. Those that change things run one at a time, oldest first.</summary>
    sealed class Dispatcher
    {
        const double Budget = 0.005;

        public readonly History History;
        readonly Mailbox mailbox;
        readonly Action beforeAnswer;
        readonly List<Job> jobs = new List<Job>();
        Catalog catalog;

        /// <param name="beforeAnswer">Brings the records up to date with what a command did.</param>
        public Dispatcher(Mailbox mailbox, Action beforeAnswer)
        {
            this.mailbox = mailbox;
            this.beforeAnswer = beforeAnswer;
            History = new History(mailbox.Folder);
        }

        public Catalog Catalog => catalog ??= new Catalog();

        public void Resume()
        {
            if (JobStore.Keys().Length > 0) ResumeStored();
            Show(null);
        }

        void ResumeStored()
        {
            var stored = JobStore.Load();
            foreach (var saved in stored)
            {
                var request = Job.RequestOf(saved);
                try
                {
                    var info = Catalog.Find(request.Action) ?? throw new ArgumentException("Its class is gone.");
                    var job = new Job(request, info, mailbox.Status);
                    job.Restore(saved);
                    jobs.Add(job);
                }
                catch (Exception error)
                {
                    mailbox.Outbox.Answer(request, Refusals.Interrupted($"The job cannot go on after the reload. {error.Message}"));
                }
            }
            if (jobs.Count < stored.Count) JobStore.Save(jobs);
        }

        public void Tick()
        {
            var waiting = mailbox.Queue.Waiting;
            if (waiting.Length == 0) mailbox.Status.AwaitsTests = false;
            if (jobs.Count > 0 || waiting.Length > 0) Serve(waiting);
        }

        void Serve(Request[] waiting)
        {
            // A step may cancel another job.
            foreach (var job in jobs.ToArray())
                if (jobs.Contains(job)) Step(job);

            var until = Clock.Now + Budget;
            var earlierWaits = false;
            foreach (var request in waiting)
            {
                if (Clock.Now > until) break;
                if (Catalog.Find(request.Action) is not { } info)
                {
                    var known = string.Join(", ", Catalog.Names);
                    mailbox.Queue.Withdraw(request, Reply.NotRun("unknown_action", $"There is no action '{request.Action}'. This Editor has: {known}."));
                    continue;
                }
                var start = info.StartOf(request);
                var needsTurn = start != Start.AtOnce;
                var wanted = RequestQueue.IsWanted(request);
                var mustWait = needsTurn && (earlierWaits || TurnIsTaken() || (start == Start.WhenIdle && !EditorState.Steady));
                if (wanted && !mustWait)
                {
                    if (Admit(request, info) is { } job) Begin(job);
                    continue;
                }
                // What the switch refuses need not wait for its turn to be told so.
                if (ReadOnlySwitch.On && Admit(request, info) == null) continue;
                if (needsTurn && (wanted || request.Lease is { Undecided: true })) earlierWaits = true;
            }
        }

        bool TurnIsTaken() => TurnHolder() != null || (mailbox.Status.AwaitsTests = TestRunHold.Stands);

        /// <summary>The request's job, or null once it has been refused.</summary>
        Job Admit(Request request, CommandInfo info)
        {
            Reply refusal;
            try
            {
                var job = new Job(request, info, mailbox.Status).Validated();
                if ((refusal = ReadOnlySwitch.Check(job)) == null) return job;
            }
            catch (Exception error)
            {
                refusal = Refusal(error);
            }
            mailbox.Queue.Withdraw(request, refusal);
            return null;
        }

        void Begin(Job job)
        {
            if (!mailbox.Queue.TryStart(job.Request, changesThings: !job.Info.OnlyReads(job.Request))) return;
            jobs.Add(job);
            History.Began(job);
            History.Flush();
            Step(job, isNew: true);
        }

        /// <summary>For a job that could not be made.</summary>
        public static Reply Refusal(Exception error) =>
            Reply.NotRun(error is ArgumentException ? "invalid_params" : "exception", error.GetBaseException().Message);

        void Step(Job job, bool isNew = false)
        {
            Show(job);
            var reply = job.Advance();
            // A step can end its own job, by a menu item that quits Unity or resets the bridge.
            if (!jobs.Contains(job)) return;
            if (reply != Reply.Pending)
            {
                Finish(job, reply, wasSaved: !isNew);
                return;
            }
            // Saved now and not at the reload, whose event an earlier subscriber can keep from us.
            if (job.Unsaved) JobStore.Save(jobs);
            History.Flush();
            Show(null);
        }

        void Finish(Job job, Reply reply, bool wasSaved = true)
        {
            jobs.Remove(job);
            if (wasSaved) JobStore.Save(jobs);
            Show(null);
            History.Ended(job, reply);
            History.Flush();
            PlayHolder.Heard(job.Request);
            beforeAnswer();
            mailbox.Outbox.Answer(job.Request, reply, job.Finish());
        }

        public Request Running(string id) => jobs.Find(job => job.Request.Id == id)?.Request;

        /// <summary>Whether a command of this caller runs or waits.</summary>
        public bool Serves(string caller) =>
            jobs.Exists(job => job.Request.Caller == caller) || Array.Exists(mailbox.Queue.Waiting, request => request.Caller == caller);

        /// <summary>False if no such job runs.</summary>
        public bool Cancel(string id)
        {
            var job = jobs.Find(j => j.Request.Id == id);
            if (job != null) Abort(job, Reply.Unknown("cancelled", $"{job.Info.Name} was cancelled after it had started. Unity finishes what it has begun."));
            return job != null;
        }

        /// <summary>Ends every job and answers every waiting request.</summary>
        public void Reset(string cause)
        {
            foreach (var request in mailbox.Queue.Waiting) mailbox.Queue.Withdraw(request, Refusals.Stopped(cause));
            foreach (var job in jobs.ToArray()) Abort(job, Refusals.Interrupted(cause));
        }

        void Abort(Job job, Reply reply) => Finish(job, job.Abort(reply));

        public void BeforeReload()
        {
            if (jobs.Count == 0) return;
            foreach (var job in jobs) job.Report(Phase.Reloading);
            JobStore.Save(jobs);
            foreach (var job in jobs) job.Abandon();
        }

        public Job TurnHolder() => jobs.Find(job => job.HoldsTurn);

        /// <summary>While a job steps, it is the one to blame if the main thread stalls.</summary>
        void Show(Job stepping)
        {
            var job = stepping ?? TurnHolder() ?? (jobs.Count > 0 ? jobs[0] : null);
            var status = mailbox.Status;
            (status.Job, status.Step, status.HasJobs) = (job?.Request, job?.Progress, job != null);
        }
    }
}
