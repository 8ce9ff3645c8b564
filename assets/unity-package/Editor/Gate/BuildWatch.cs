using System;
using System.Collections.Generic;
using System.IO;
using UnityEditor;
using UnityEditor.Compilation;

namespace UnityAgentBridge
{
    /// <summary>Follows every Editor build, whoever asked for it, and keeps its receipt and diagnostics.</summary>
    sealed class BuildWatch
    {
        const string BegunKey = "UnityAgentBridge.BuildsBegun";
        const double Moment = 5;

        sealed class Build
        {
            /// <summary>Null if we did not see the build start.</summary>
            public Receipt Receipt;

            public readonly List<Diagnostic> Messages = new List<Diagnostic>();
            public readonly HashSet<string> Rebuilt = new HashSet<string>();
            public bool IsClean, HasResults, ForPlayer;
            public Build Interrupted;
        }

        public readonly BuildRecord Record;
        public readonly LoadedScripts Loaded = new LoadedScripts();
        readonly Outbox outbox;
        readonly ConsoleCapture console;
        Build running;
        Receipt receipt;
        Dictionary<string, Stamp> lastScan;
        double scannedAt;
        bool needsBaseline, needsAllMessages;

        public BuildWatch(Outbox outbox, ConsoleCapture console, bool firstDomain, bool launching)
        {
            (this.outbox, this.console) = (outbox, console);
            Record = new BuildRecord(outbox, firstDomain);
            needsBaseline = launching;
            if (firstDomain) Receipt.Erase();
            CompilationPipeline.compilationStarted += OnStarted;
            CompilationPipeline.assemblyCompilationFinished += OnAssembly;
            CompilationPipeline.compilationFinished += OnFinished;
#if UNITY_2022_3_OR_NEWER
            CompilationPipeline.assemblyCompilationNotRequired += OnResult;
#endif
        }

        public void Stop()
        {
            CompilationPipeline.compilationStarted -= OnStarted;
            CompilationPipeline.assemblyCompilationFinished -= OnAssembly;
            CompilationPipeline.compilationFinished -= OnFinished;
#if UNITY_2022_3_OR_NEWER
            CompilationPipeline.assemblyCompilationNotRequired -= OnResult;
#endif
        }

        /// <summary>Of the last finished build, or null if we cannot vouch for any.</summary>
        public Receipt Receipt => receipt ??= Receipt.Load();

        /// <summary>Why Unity could not list its assemblies, as with an invalid define constraint or two plug-ins of one name.</summary>
        public string ListingError { get; private set; }

        /// <summary>We are compiling the player's scripts, which Unity may not count as building a player.</summary>
        public bool CompilingPlayer;

        public int Begun => SessionState.GetInt(BegunKey, 0);

        /// <summary>In a settled Editor this means that the last build was cancelled or crashed.</summary>
        public bool Unfinished => running != null;

        /// <summary>The freshest stamps that we have.</summary>
        public Dictionary<string, Stamp> KnownFiles => lastScan ?? Receipt?.Files ?? new Dictionary<string, Stamp>();

        public Dictionary<string, Stamp> Scan(ProjectLayout layout)
        {
            var scan = new InputScan(layout, KnownFiles).AddAllOnDisk();
            if (Receipt != null) scan.Add(Receipt.Sources.Keys);
            scannedAt = Clock.Now;
            return lastScan = scan.Files;
        }

        public void Request(bool clean)
        {
            // Begun here as well, in case an earlier subscriber throws and we miss the start.
            Begin();
            running.IsClean = clean;
            CompilationPipeline.RequestScriptCompilation(clean ? RequestScriptCompilationOptions.CleanBuildCache : RequestScriptCompilationOptions.None);
        }

        public void Tick()
        {
            // Results come in one burst after the build, so it is over even if its last event never reached us.
            if (running is { HasResults: true }) OnFinished(null);
            if (needsAllMessages) AddAllMessages();
            if (needsBaseline && EditorState.Settled) TakeBaseline();
        }

        /// <summary>Unity builds at each launch, so a clean start covers the files that are older than the process.</summary>
        void TakeBaseline()
        {
            needsBaseline = false;
            if (Receipt != null || running != null || EditorUtility.scriptCompilationFailed || Internals.HaveSetupErrors?.Invoke() == true) return;
            if (UnityConsole.Last(1000).Exists(row => row.IsCompileError)) return;
            (receipt = Take(0, EditorState.Launched, justListed: false))?.Save();
        }

        void OnStarted(object context)
        {
            var before = running;
            if (CompilingPlayer || BuildPipeline.isBuildingPlayer) running = new Build { ForPlayer = true };
            else Begin();
            running.IsClean = before is { IsClean: true };
            running.Interrupted = before;
        }

        void Begin()
        {
            Loaded.AtLoad();
            SessionState.SetInt(BegunKey, Begun + 1);
            running = new Build();
            running.Receipt = Take(Begun, Clock.Ticks, justListed: lastScan != null && Clock.Now - scannedAt < Moment);
        }

        Receipt Take(int build, long began, bool justListed)
        {
            ListingError = null;
            try
            {
                var taken = Receipt.Take(build, began, KnownFiles, justListed);
                BuildSettingsList.Publish(outbox, taken);
                return taken;
            }
            catch (Exception error) when (!Disk.IsFault(error))
            {
                ListingError = error.Message;
                return null;
            }
        }

        void OnResult(string dll)
        {
            running ??= new Build();
            running.HasResults = true;
            // Player builds raise the same events, for DLLs in another folder.
            running.ForPlayer |= !LoadedScripts.IsEditorDll(dll);
        }

        void OnAssembly(string dll, CompilerMessage[] messages)
        {
            OnResult(dll);
            var assembly = Path.GetFileNameWithoutExtension(dll);
            running.Rebuilt.Add(assembly);
            foreach (var message in messages)
            {
                if (message.type == CompilerMessageType.Info) continue;
                var diagnostic = Diagnostic.FromCompiler(message.message ?? "", message.file, message.line, message.column, message.type == CompilerMessageType.Error);
                diagnostic.Assembly = assembly;
                running.Messages.Add(diagnostic);
            }
        }

        void OnFinished(object context)
        {
            var build = running ?? new Build { ForPlayer = CompilingPlayer || BuildPipeline.isBuildingPlayer };
            running = build.ForPlayer ? build.Interrupted : null;
            if (build.ForPlayer) return;
            // Without the finish event, Unity's rows are already in the log and a mark would hide them.
            if (context != null || !build.HasResults) console.BuildFinished();

            var before = Receipt;
            (receipt, lastScan) = (build.Receipt, null);
            receipt?.DropWhatChanged();
            if (receipt != null) receipt.Save();
            else Receipt.Erase();

            // A changed option can change the warnings and leave the DLL as it was.
            var sameOptions = receipt != null && before != null && before.Changes(receipt.Files).TrueForAll(InputScan.IsScript);
            var untouched = new HashSet<string>();
            if (sameOptions && !build.IsClean) untouched.UnionWith(receipt.Assemblies.Keys);
            untouched.ExceptWith(build.Rebuilt);
            var allRebuilt = build.IsClean && receipt != null && !build.Messages.Exists(message => message.IsError);
            Record.BeginBuild(untouched, allRebuilt ? receipt.Assemblies.Keys : (IEnumerable<string>)build.Rebuilt);
            Record.Add(build.Messages, receipt);
            Record.Save();
            needsAllMessages = true;
        }

        /// <summary>Unity stores them only after its last event.</summary>
        void AddAllMessages()
        {
            needsAllMessages = false;
            var messages = BuildMessages.Read();
            if (messages.Count == 0) return;
            Record.Add(messages, Receipt);
            Record.Save();
        }
    }
}
