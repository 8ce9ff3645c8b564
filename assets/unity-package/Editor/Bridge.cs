using System;
using System.IO;
using UnityEditor;
using UnityEditor.MPE;
using UnityEngine;

namespace UnityAgentBridge
{
    /// <summary>Starts the bridge in each domain, unless it is switched off or this process is not the Editor proper.</summary>
    [InitializeOnLoad]
    static class Bridge
    {
        const string OffKey = "UnityAgentBridge.Off", GenerationKey = "UnityAgentBridge.Generation";

        /// <summary>Null while the bridge is off.</summary>
        public static BridgeHost Host { get; private set; }

        /// <summary>Domain loads since this Editor started.</summary>
        public static readonly int Generation;

        /// <summary>Links are left unresolved: a clone's Assets is a link into the main project.</summary>
        public static readonly string Project = Path.GetDirectoryName(Application.dataPath).Replace('\\', '/');

        /// <summary>Import workers, clones and the stand-alone Profiler run this code too, and must not take the Editor's requests.</summary>
        public static readonly bool IsMainEditor =
            !AssetDatabase.IsAssetImportWorkerProcess() &&
            ProcessService.level != ProcessLevel.Secondary &&
            Array.IndexOf(Environment.GetCommandLineArgs(), "--virtual-project-clone") < 0 &&
            !Project.Contains("/Library/VP/");

        static Bridge()
        {
            if (!IsMainEditor) return;
            Generation = SessionState.GetInt(GenerationKey, 0) + 1;
            SessionState.SetInt(GenerationKey, Generation);
            if (EditorUserSettings.GetConfigValue(OffKey) != "1") Host = new BridgeHost(switchedOn: false);
        }

        /// <summary>The choice is stored for this user and project.</summary>
        public static void Switch(bool on)
        {
            if (!IsMainEditor || on == (Host != null)) return;
            EditorUserSettings.SetConfigValue(OffKey, on ? "0" : "1");
            Host?.SwitchOff();
            Host = on ? new BridgeHost(switchedOn: true) : null;
        }
    }
}
