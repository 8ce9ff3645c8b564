using System;
using System.Linq;
using System.Reflection;
using System.Threading;
using System.Threading.Tasks;
using UnityEditor;
using UnityEditor.Compilation;
using UnityEditor.SceneManagement;
using UnityEngine;
using UnityEngine.SceneManagement;
using static UnityEditor.Compilation.CompilationPipeline;
using Packages = UnityEditor.PackageManager;

/// <summary>An ordinary Editor script through which the stand-in's tests see what any script would.</summary>
[InitializeOnLoad]
public static class Probe
{
    const BindingFlags Any = BindingFlags.Static | BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
    const string Compilation = "UnityEditor.Scripting.ScriptCompilation.";
    static int updates, mainLogs, allLogs;

    static Probe()
    {
        Note("load");
        AssemblyReloadEvents.beforeAssemblyReload += () => Note("before");
        AssemblyReloadEvents.afterAssemblyReload += () => Note("after");
        compilationStarted += _ => Note(BuildPipeline.isBuildingPlayer ? "player started" : "started");
        assemblyCompilationFinished += (path, messages) => Note($"built {Name(path)} {messages.Length}");
#if UNITY_2022_3_OR_NEWER
        assemblyCompilationNotRequired += path => Note("skipped " + Name(path));
#endif
        compilationFinished += _ => { Note("finished"); SessionState.SetString("inside", Flags()); };
        EditorApplication.playModeStateChanged += state => Note(state.ToString());
        EditorApplication.update += () => updates++;
        EditorApplication.quitting += () => Console.WriteLine("Probe saw quitting");
        Packages.Events.registeringPackages += change => Note("registering " + change.added.Count);
        Packages.Events.registeredPackages += change => Note("registered " + change.added.Count);
        EditorSceneManager.sceneOpened += (scene, _) => Note("opened " + scene.name);
        EditorSceneManager.sceneSaved += scene => Note("saved " + scene.name);
        Listen();
    }

    [UnityEditor.Callbacks.DidReloadScripts] static void DidReload() => Note("did reload");
    [MenuItem("Probe/Toggle %t")] static void Toggle() => Menu.SetChecked("Probe/Toggle", true);
    [MenuItem("Probe/Toggle %t", true)] static bool CanToggle() => !Menu.GetChecked("Probe/Toggle");

    static string Name(string path) => System.IO.Path.GetFileNameWithoutExtension(path);
    static void Note(string text) => SessionState.SetString("notes", Session("notes") + text + "|");
    static string Session(string key) => SessionState.GetString(key, "");
    static string Take() { var notes = Session("notes"); SessionState.EraseString("notes"); return notes; }
    static Type Find(string type) => typeof(EditorApplication).Assembly.GetType(type);
    static bool Has(string type, string member) => Find(type)?.GetMember(member, Any).Length > 0;
    static object Run(string type, string method, params object[] arguments) =>
        Find(type).GetMethod(method, Any).Invoke(null, arguments);
    static object Field(object owner, string name) => owner.GetType().GetField(name).GetValue(owner);

    static string Flags() => (
        (EditorApplication.isCompiling ? "compiling " : "") +
        (EditorUtility.scriptCompilationFailed ? "failed " : "") +
        ((bool)Run("UnityEditorInternal.InternalEditorUtility", "IsScriptReloadRequested") ? "reload " : "") +
        ((bool)Run(Compilation + "CompilationSetupErrorsTracker", "HaveCompilationSetupErrorsNative")
            ? "setup" : "")).Trim();
    static string Messages()
    {
        var compilation = Run(Compilation + "EditorCompilationInterface", "get_Instance");
        var messages = (Array)compilation.GetType().GetMethod("GetCompileMessages").Invoke(compilation, null);
        return string.Join("|", messages.Cast<object>().Select(m => Field(m, "message")));
    }

    static string Refresh() { AssetDatabase.Refresh(); return Flags(); }
    static string Import(string path) { AssetDatabase.ImportAsset(path); return Flags(); }
    static void Ban() => AssetDatabase.DisallowAutoRefresh();
    static void StartEditing() => AssetDatabase.StartAssetEditing();
    static string StopEditing() { AssetDatabase.StopAssetEditing(); return Flags(); }
    static string Sources(string name) => string.Join("|", GetAssemblies().First(a => a.name == name).sourceFiles);
    static string Owner(string path) =>
        GetAssemblyNameFromScriptPath(path) + "|" + GetAssemblyDefinitionFilePathFromScriptPath(path);
    static string Location() => typeof(Probe).Assembly.Location;
    static void Resolve() => Packages.Client.Resolve();
    static string PackageList() =>
        string.Join("|", Packages.PackageInfo.GetAllRegisteredPackages().Select(p => $"{p.name} {p.source}"));
    static string Role() => $"{AssetDatabase.IsAssetImportWorkerProcess()} {Application.isBatchMode} " +
        $"{Environment.GetCommandLineArgs().Contains("--virtual-project-clone")} " +
        UnityEditor.MPE.ProcessService.level;
    static void ReloadScene() =>
        Run("UnityEditor.SceneManagement.EditorSceneManager", "ReloadScene", SceneManager.GetSceneAt(0));
    static void ForgetScenes() => Run("UnityEditor.SceneManagement.EditorSceneManager", "ClearOpenScenesChangedOnDisk");
    static string Setting(string value)
    {
        if (value != "") EditorUserSettings.SetConfigValue("probe", value);
        return EditorUserSettings.GetConfigValue("probe");
    }

    static int Updates() => updates;
    static void Allocate() => EditorApplication.update += () => GC.KeepAlive(new byte[1000]);
    static void Delay() => EditorApplication.delayCall += () => Note("delayed");
    static async void Await() { await Task.Run(() => Thread.Sleep(1)); Note("awaited"); }
    static void Signal(bool thread)
    {
        Action signal = () => Run("UnityEditor.EditorApplication", "SignalTick");
        if (thread) Task.Run(signal).Wait(); else signal();
    }
    static string OffThread() => Task.Run(() =>
    {
        try { return EditorApplication.isCompiling.ToString(); } catch (UnityException e) { return e.Message; }
    }).Result;
    static void Spawn(string body)
    {
        var started = new ManualResetEvent(false);
        new Thread(() =>
        {
            Thread.CurrentThread.IsBackground = true;
            if (body == "throw") { started.Set(); throw new FormatException("on a thread"); }
            try { }
            finally { started.Set(); while (body == "stuck" && !System.IO.File.Exists("go")) Thread.Sleep(5); }
            while (true) { System.IO.File.WriteAllText("alive", ""); Thread.Sleep(5); }
        }).Start();
        started.WaitOne();
    }
    static string Culture() => Task.Run(() => $"{1.5} {"i".ToUpper()}").Result + $" {1.5}";
    static void Throw() => throw new InvalidOperationException("outer", new FormatException("inner"));

    static void OnMain(string message, string stack, LogType type) => mainLogs++;
    static void OnAny(string message, string stack, LogType type) => allLogs++;
    static void Listen()
    {
        Application.logMessageReceived -= OnMain;
        Application.logMessageReceived += OnMain;
        Application.logMessageReceivedThreaded -= OnAny;
        Application.logMessageReceivedThreaded += OnAny;
    }
    static string Heard() => mainLogs + " " + allLogs;
    static string Counts()
    {
        var counts = new object[] { 0, 0, 0 };
        Run("UnityEditor.LogEntries", "GetCountsByType", counts);
        return string.Join(" ", counts);
    }
    static string Rows()
    {
        const string entries = "UnityEditor.LogEntries";
        var entry = Activator.CreateInstance(Find("UnityEditor.LogEntry"));
        var rows = Enumerable.Range(0, (int)Run(entries, "StartGettingEntries")).Select(row =>
        {
            Run(entries, "GetEntryInternal", row, entry);
            var text = ((string)Field(entry, "message")).Substring(0, (int)Field(entry, "callstackTextStartUTF16"));
            return $"{text.Trim()} x{Run(entries, "GetEntryCount", row)} {Field(entry, "callstackTextStartUTF8")}";
        }).ToArray();
        Run(entries, "EndGettingEntries");
        return string.Join("|", rows);
    }
}
