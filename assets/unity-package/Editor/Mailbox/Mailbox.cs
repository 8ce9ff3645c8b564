using System;
using System.Collections.Generic;
using System.IO;
using System.Threading;

namespace UnityAgentBridge
{
    /// <summary>
    /// The background thread and all that it owns. It keeps accepting, beating and answering while the
    /// main thread is stuck, and it uses no Unity type.
    /// </summary>
    sealed class Mailbox
    {
        const int BusyPollMs = 1, IdlePollMs = 20, StopMs = 2000;
        const double BusyFor = 2, Gap = 1, PruneEvery = 0.02, WakeEvery = 0.004, FirstSweep = 3, SweepEvery = 60, OpenPatience = 3;

        public readonly BridgeFolder Folder;
        public readonly EditorStatus Status;
        public readonly RequestQueue Queue;
        public readonly Outbox Outbox;
        public readonly ConsoleLog Console;

        /// <summary>Set when the folder is new to this Editor and lacks its records.</summary>
        public volatile bool NeedsRecords;

        /// <summary>Something that keeps the bridge from working, for the main thread to report.</summary>
        public volatile string Fault;

        public volatile bool SweepNow;

        readonly Intake intake;
        readonly Heartbeat heartbeat;
        readonly Action wakeEditor;
        readonly string manifest;
        readonly object bell = new object();
        Thread thread;
        bool rung, embedded, uninstalled;
        volatile bool stopping;
        string instance;
        double busyUntil, lastRound, pruneAt, wakeAt, sweepAt;

        public Mailbox(string project, EditorStatus status, Action wakeEditor)
        {
            Folder = new BridgeFolder(project);
            manifest = Path.Combine(project, "Packages/com.agents.unity-bridge/package.json");
            Status = status;
            this.wakeEditor = wakeEditor;
            Outbox = new Outbox(Folder, status.Generation, Ring);
            Queue = new RequestQueue(Folder, Outbox);
            Console = new ConsoleLog(Folder.Console);
            intake = new Intake(Folder, Queue, Outbox);
            heartbeat = new Heartbeat(Folder, status);
        }

        /// <param name="launch">Random, and the same in every domain of one Editor process.</param>
        /// <param name="resumed">The keys of the jobs that go on from the last domain.</param>
        /// <param name="first">Start-up work that needs no main thread. A thread of its own would take that one's core.</param>
        public void Start(string launch, bool firstDomain, ICollection<string> resumed, Action first)
        {
            thread = new Thread(() => Run(launch, firstDomain, resumed, first)) { IsBackground = true, Name = "Unity Bridge" };
            thread.Start();
        }

        /// <summary>The wait is bounded, because a domain unload hangs on any thread that blocks.</summary>
        public void Stop(string phase)
        {
            Status.Phase = phase;
            stopping = true;
            Ring();
            thread.Join(StopMs);
        }

        void Ring()
        {
            lock (bell)
            {
                rung = true;
                Monitor.Pulse(bell);
            }
        }

        void Run(string launch, bool firstDomain, ICollection<string> resumed, Action first)
        {
            (busyUntil, sweepAt) = (Clock.Now + BusyFor, Clock.Now + FirstSweep);
            embedded = File.Exists(manifest);
            var complainAt = Clock.Now + OpenPatience;
            while (!stopping || instance == null)
            {
                try
                {
                    if (instance == null)
                    {
                        first();
                        Open(launch, firstDomain, resumed);
                    }
                    // A deleted folder is back at once, for the call that follows a git clean.
                    if (heartbeat.Due || !Directory.Exists(Folder.Root)) Inspect(launch);
                    // Under load the next request is already in the inlet.
                    if (!uninstalled && Round()) continue;
                }
                catch (Exception error) when (error is not ThreadAbortException)
                {
                    if (stopping) break;
                    if (!Disk.IsFault(error) || (instance == null && Clock.Now > complainAt)) Fault = error.Message;
                    Thread.Sleep(instance == null ? 250 : IdlePollMs);
                }
                lock (bell)
                {
                    if (!rung) Monitor.Wait(bell, Clock.Now < busyUntil ? BusyPollMs : IdlePollMs);
                    rung = false;
                }
            }
            // Someone may hold a file open for a moment, and what is not written now is lost with the domain.
            for (var until = Clock.Now + Gap; instance != null && !uninstalled && !Flush() && Clock.Now < until;)
                Thread.Sleep(IdlePollMs);
        }

        void Open(string launch, bool firstDomain, ICollection<string> resumed)
        {
            RefuseLinks();
            var earlier = Folder.Intact ? heartbeat.Resume(launch) : null;
            if (earlier == null) Folder.Create();
            Folder.ReadClock();
            // Domains that each end before their first sweep must not let responses pile up.
            Outbox.Responses = Janitor.Surplus(Folder);
            intake.Open(firstDomain);
            Queue.Recover(sameEditor: earlier != null, resumed);
            Console.Lost = earlier == null && !firstDomain;
            instance = earlier ?? NewInstance(launch);
        }

        /// <summary>Someone may delete the folder at any time, as git clean does.</summary>
        void Inspect(string launch)
        {
            var intact = Folder.Intact;
            // Our code stays loaded until Unity next compiles, and must not bring back what `uninstall` removed.
            uninstalled = !intact && embedded && !File.Exists(manifest);
            if (intact || uninstalled) return;
            RefuseLinks();
            // Without the claims nobody can vouch for these, so they get no answer.
            foreach (var request in Queue.Waiting)
                if (Queue.Take(request)) Disk.Try(() => File.Delete(Folder.Queued(request.Key)));
            Folder.Create();
            intake.Open(firstDomain: false);
            Console.Lost = true;
            instance = NewInstance(launch);
        }

        string NewInstance(string launch)
        {
            NeedsRecords = true;
            return launch + Guid.NewGuid().ToString("N").Substring(0, 8);
        }

        void RefuseLinks()
        {
            if (Folder.FirstLink() is { } link)
                throw new InvalidOperationException($"{link} is a symbolic link. Delete it, and the bridge starts.");
        }

        /// <summary>True if a request was taken.</summary>
        bool Round()
        {
            var now = Clock.Now;
            var afterGap = now - lastRound > Gap;
            lastRound = now;
            var took = intake.Poll(instance, sawArrival: !afterGap);
            if (took) (busyUntil, wakeAt) = (now + BusyFor, 0);
            if (Outbox.Count > 0) busyUntil = now + BusyFor;

            // An unfocused Editor may tick rarely or never. The nudge while idle tells that from a dialog.
            var hasWork = Queue.Waiting.Length > 0 || Status.HasJobs;
            if (hasWork ? now >= wakeAt : heartbeat.Due && Status.Stall > Gap)
            {
                wakeAt = now + WakeEvery;
                wakeEditor?.Invoke();
            }
            if (Queue.Waiting.Length > 0 && (afterGap || now >= pruneAt))
            {
                pruneAt = now + PruneEvery;
                Queue.Prune(afterGap);
            }
            Flush();
            if (SweepNow || now >= sweepAt || Outbox.Responses > Janitor.MaxResponses / 2 || Outbox.Bytes > Janitor.MaxBytes / 2)
            {
                (SweepNow, sweepAt, Outbox.Responses, Outbox.Bytes) = (false, now + SweepEvery, 0, 0);
                RefuseLinks();
                Janitor.Sweep(Folder);
            }
            return took;
        }

        /// <summary>Logs and state go first, so whoever has read a response finds them up to date.</summary>
        bool Flush()
        {
            var letters = Outbox.Count;
            var logged = !Console.Dirty || Disk.Try(Console.Flush);
            if (heartbeat.Due || heartbeat.Changed) heartbeat.Write(instance);
            if (letters > 0) Outbox.Deliver(letters);
            return logged && Outbox.Count == 0 && !heartbeat.Changed;
        }
    }
}
