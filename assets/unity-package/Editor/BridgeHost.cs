using System;
using System.Threading;
using UnityEditor;
using UnityEngine;

namespace UnityAgentBridge
{
    /// <summary>The running bridge in one domain: it ties the parts to Unity's ticks and to the domain's end.</summary>
    sealed class BridgeHost
    {
        const string LaunchKey = "UnityAgentBridge.Launch";

        public readonly Mailbox Mailbox;
        public readonly Dispatcher Dispatcher;
        public readonly ConsoleCapture Console;
        public readonly BuildWatch Builds;
        readonly EditorStatus status;
        bool ticked, ticking, stopped;
        string reportedFault;

        /// <param name="switchedOn">Unity has been running unwatched, so nothing can be assumed of its last build.</param>
        public BridgeHost(bool switchedOn)
        {
            var launch = SessionState.GetString(LaunchKey, "");
            var firstDomain = launch == "";
            if (firstDomain) SessionState.SetString(LaunchKey, launch = Guid.NewGuid().ToString("N").Substring(0, 16));
            status = new EditorStatus
            {
                Generation = Bridge.Generation,
                Unity = Application.unityVersion,
                LogPath = Application.consoleLogPath,
                Missing = Reflect.Missing,
                ReadOnly = ReadOnlySwitch.On,
                // The first tick resumes the jobs, and an unfocused Editor may need waking for it.
                HasJobs = true,
            };
            Mailbox = new Mailbox(Bridge.Project, status, Internals.SignalTick);
            Console = new ConsoleCapture(Mailbox.Console);
            Builds = new BuildWatch(Mailbox.Outbox, Console, firstDomain, launching: firstDomain && !switchedOn);
            Dispatcher = new Dispatcher(Mailbox, BeforeAnswer);
            status.Errors = Builds.Record.StandingCount;
            Console.Start(firstDomain);
            OpenScenes.Watch();
            PackageWatch.Watch();

            // First in line, because a subscriber that throws keeps all later ones from running.
            EditorApplication.update = Tick + EditorApplication.update;
            EditorApplication.playModeStateChanged += OnPlayMode;
            EditorApplication.quitting += OnQuit;
            AssemblyReloadEvents.beforeAssemblyReload += BeforeReload;
            AppDomain.CurrentDomain.DomainUnload += OnUnload;
            // Last, because Mono compiles one method at a time and the thread would hold this one up.
            Mailbox.Start(launch, firstDomain, JobStore.Keys(), first: () => Builds.Loaded.AtLoad());
        }

        void Tick()
        {
            // Some Unity calls pump the update loop, and a job must not be stepped from inside its own step.
            if (ticking || stopped) return;
            ticking = true;
            try
            {
                if (!ticked) FirstTick();
                if (Mailbox.NeedsRecords) PublishRecords();
                if (Mailbox.Fault != reportedFault) Debug.LogError("Unity Bridge: " + (reportedFault = Mailbox.Fault));
                Builds.Tick();
                Console.Tick();
                PlaySession.Tick();
                UpdateStatus();
                Dispatcher.Tick();
            }
            finally
            {
                ticking = false;
            }
        }

        void FirstTick()
        {
            ticked = true;
            Dispatcher.Resume();
            Dispatcher.Catalog.Publish(Mailbox.Outbox, evenIfUnchanged: false);
            // An Editor that loads us at launch has its scenes open only now.
            OpenScenes.NoteNew();
            PackageWatch.NoteFirst();
        }

        void PublishRecords()
        {
            Mailbox.NeedsRecords = false;
            Dispatcher.Catalog.Publish(Mailbox.Outbox, evenIfUnchanged: true);
            Builds.Record.Publish();
            Console.Restore();
        }

        void BeforeAnswer()
        {
            Console.CatchUp();
            UpdateStatus();
        }

        void UpdateStatus()
        {
            Volatile.Write(ref status.LastTick, Clock.Now);
            var phase = EditorState.Phase;
            status.Held = EditorState.Held(phase);
            status.Playing = EditorApplication.isPlaying;
            status.Paused = EditorApplication.isPaused;
            status.Holder = PlayHolder.Name;
            status.ReadOnly = ReadOnlySwitch.On;
            GameStatus.Update(status);
            status.Errors = Builds.Record.StandingCount;
            status.CompileFailed = status.Errors > 0 || EditorUtility.scriptCompilationFailed || Internals.HaveSetupErrors?.Invoke() == true;
            status.Missing = Reflect.Missing;
            status.Phase = phase;
        }

        void OnPlayMode(PlayModeStateChange change) => Console.Subscribe();

        void BeforeReload()
        {
            try
            {
                Builds.Tick();
                Console.BeforeReload();
                Dispatcher.BeforeReload();
            }
            finally
            {
                Stop(Phase.Reloading);
            }
        }

        /// <summary>Reached without <see cref="BeforeReload"/> when an earlier subscriber threw. Unity may not be called here.</summary>
        void OnUnload(object sender, EventArgs args)
        {
            if (!stopped) Mailbox.Stop(Phase.Reloading);
        }

        void OnQuit() => End("Unity is quitting.", Phase.Closed);

        public void SwitchOff()
        {
            End("The bridge was switched off in Unity's menu.", Phase.Off);
            // What happens while we do not watch is unknown, so the next start is like a launch.
            SessionState.EraseString(LaunchKey);
        }

        void End(string cause, string phase)
        {
            if (!ticked) FirstTick();
            Dispatcher.Reset(cause);
            PlaySession.Release();
            EditedScenes.Forget();
            Stop(phase);
        }

        void Stop(string phase)
        {
            stopped = true;
            EditorApplication.update -= Tick;
            EditorApplication.playModeStateChanged -= OnPlayMode;
            EditorApplication.quitting -= OnQuit;
            AssemblyReloadEvents.beforeAssemblyReload -= BeforeReload;
            AppDomain.CurrentDomain.DomainUnload -= OnUnload;
            Builds.Stop();
            OpenScenes.Stop();
            PackageWatch.Stop();
            Console.Stop();
            Mailbox.Stop(phase);
        }
    }
}
