using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using UnityEditor;
using UnityEditor.Build.Player;
using UnityEditor.Compilation;
using UnityEngine;
using PackageInfo = UnityEditor.PackageManager.PackageInfo;

namespace UnityAgentBridge
{
    /// <summary>Compiles the scripts as a build would: without UnityEditor, and with the target's symbols.</summary>
    static class PlayerScripts
    {
        const string Output = "Temp/UnityAgentBridge/PlayerScripts", PassedKey = "UnityAgentBridge.PlayerPassed.";

        static BuildWatch Builds => Bridge.Host.Builds;

        /// <summary>Whether these very inputs have compiled for the target since Unity started. Ask after a green gate.</summary>
        public static bool Unchanged(BuildTarget target) => SessionState.GetString(PassedKey + target, "") == Inputs();

        /// <summary>The errors, or null if Unity failed and gave none. It blocks the main thread.</summary>
        public static List<Diagnostic> Compile(BuildTarget target)
        {
            var (errors, logged) = (new List<Diagnostic>(), new List<Diagnostic>());
            var (inputs, layout) = (Inputs(), new ProjectLayout());
            void OnAssembly(string dll, CompilerMessage[] messages)
            {
                foreach (var message in messages.Where(message => message.type == CompilerMessageType.Error))
                {
                    var file = string.IsNullOrEmpty(message.file)
                        ? null
                        : layout.OnDisk(message.file) ?? ProjectLayout.Relative(message.file);
                    var error = Diagnostic.FromCompiler(message.message ?? "", file, message.line, message.column, isError: true);
                    error.Assembly = System.IO.Path.GetFileNameWithoutExtension(dll);
                    errors.Add(error);
                }
            }
            void OnLog(string message, string stack, LogType type)
            {
                if (type is LogType.Error or LogType.Exception) logged.Add(Diagnostic.FromCompiler(message, null, 0, 0, isError: true));
            }

            CompilationPipeline.assemblyCompilationFinished += OnAssembly;
            Application.logMessageReceived += OnLog;
            Builds.CompilingPlayer = true;
            bool built;
            try
            {
                var settings = new ScriptCompilationSettings { target = target, group = BuildPipeline.GetBuildTargetGroup(target) };
                // A dedicated server has symbols of its own.
                if (settings.group == BuildTargetGroup.Standalone) settings.subtarget = (int)EditorUserBuildSettings.standaloneBuildSubtarget;
                built = PlayerBuildInterface.CompilePlayerScripts(settings, Output).assemblies.Count > 0 ||
                    CompilationPipeline.GetAssemblies(AssembliesType.PlayerWithoutTestAssemblies).Length == 0;
            }
            finally
            {
                Builds.CompilingPlayer = false;
                Application.logMessageReceived -= OnLog;
                CompilationPipeline.assemblyCompilationFinished -= OnAssembly;
            }
            SessionState.SetString(PassedKey + target, built && errors.Count == 0 ? inputs : "");
            return built || errors.Count > 0 ? errors : logged.Count > 0 ? logged : null;
        }

        public static Reply NoVerdict =>
            Reply.Unknown("player_unknown", "Unity did not compile the player's scripts, and gave no error. Its Editor log may say why.");

        /// <summary>Every input of the gate but the scripts that only the Editor compiles, and the packages and symbols.</summary>
        static string Inputs()
        {
            var text = new StringBuilder("inputs");
            var player = CompilationPipeline.GetAssemblies(AssembliesType.PlayerWithoutTestAssemblies);
            var editorOnly = new HashSet<string>(CompilationPipeline.GetAssemblies(AssembliesType.Editor)
                .Where(assembly => (assembly.flags & AssemblyFlags.EditorAssembly) != 0).Select(assembly => assembly.name));
            foreach (var assembly in player) text.AppendLine(assembly.name).AppendLine(string.Join(";", assembly.defines));
            foreach (var package in PackageInfo.GetAllRegisteredPackages()) text.AppendLine(package.packageId);
            // Holds the symbols of the other targets.
            text.Append(Stamp.Read("ProjectSettings/ProjectSettings.asset", null)?.Content);
            foreach (var file in Builds.KnownFiles.OrderBy(file => file.Key, StringComparer.Ordinal))
                if (Builds.Receipt is not { } receipt || !receipt.Sources.TryGetValue(file.Key, out var owner) ||
                    !editorOnly.Contains(owner))
                    text.Append(file.Key).Append(file.Value.Content);
            return text.ToString();
        }
    }
}
