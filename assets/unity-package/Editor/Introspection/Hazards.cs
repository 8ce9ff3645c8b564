using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEditor;
using UnityEditor.Compilation;
using UnityEngine;

namespace UnityAgentBridge
{
    /// <summary>What a method may do to the Editor, judged before it runs by the calls that it can reach.</summary>
    sealed class Hazards
    {
        readonly HashSet<MethodBase> reached;

        public Hazards(MethodBase method) => reached = CallGraph.From(method);

        /// <summary>Without asking about unsaved work. Code that asks about batch mode is taken to know when it may.</summary>
        public bool QuitsUnity => (Calls(typeof(EditorApplication), "Exit") || Calls(typeof(Environment), "Exit")) &&
            !Calls(typeof(Application), "get_isBatchMode") && !reached.Any(each => each.Name == "get_inBatchMode");

        /// <summary>A reload counts, since a running game loses its state in one.</summary>
        public bool EndsPlay =>
            QuitsUnity || Calls(typeof(EditorApplication), "set_isPlaying") || Calls(typeof(EditorApplication), "ExitPlaymode") ||
            Calls(typeof(EditorUtility), "RequestScriptReload") || Calls(typeof(CompilationPipeline), "RequestScriptCompilation") ||
            (Calls(typeof(AssetDatabase), "Refresh") && RefreshWouldCompile());

        public static bool RefreshWouldCompile()
        {
            var disk = new DiskView();
            disk.Take(Bridge.Host.Builds);
            return disk.Stale;
        }

        bool Calls(Type owner, string name) => reached.Any(each => each.Name == name && each.DeclaringType == owner);
    }
}
