using System;
using System.Collections;
using System.Diagnostics;
using System.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEditor.TestTools.TestRunner;
using UnityEditor.TestTools.TestRunner.Api;
using UnityEditor.TestTools.TestRunner.TestRun;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace StandIn
{
    /// <summary>One run, a stage a tick. It goes on after a reload, with the results so far.</summary>
    sealed class TestJob
    {
        enum Stage { Prompt, Prepare, Start, Run, Finish, CleanUp }

        const string Key = "StandIn.TestJobs";
        const int SliceMs = 20;

        static readonly bool legacy = Application.unityVersion.StartsWith("202");
        static TestNode announced;

        readonly Map saved;
        readonly Filter filter;
        readonly TestJobData data;
        readonly Execution execution;
        TestNode tree;
        IEnumerator steps;
        bool locked, awaitsReload;
        float resumeAt;
        int cleaningTicks;

        TestJob(Map saved)
        {
            this.saved = saved;
            string[] Names(int index) => saved["filter"].At(index).Texts();
            filter = new Filter { testNames = Names(0), groupNames = Names(1), categoryNames = Names(2), assemblyNames = Names(3) };
            execution = new Execution(filter);
            data = new TestJobData
            {
                guid = saved["guid"].Text(),
                Job = this,
                editModeRunner = Plays
                ? null
                : new EditModeRunner { Job = this }
            };
            // 1.1.33's job follows a static flag, which the reload on entering Play Mode resets. The tests go on without it.
            if (!legacy || !Plays || Now < Stage.Start) TestJobDataHolder.instance.TestRuns.Add(data);
            EditorApplication.update += Tick;
            AssemblyReloadEvents.beforeAssemblyReload += Save;
        }

        Stage Now { get => Enum.Parse<Stage>(saved["stage"].Text()); set => saved["stage"] = value.ToString(); }
        bool Plays => saved["plays"].Bool();

        public static string Begin(Filter filter)
        {
            var lists = new object[] { filter.testNames, filter.groupNames, filter.categoryNames, filter.assemblyNames };
            var job = new Map { ["guid"] = Guid.NewGuid().ToString(), ["stage"] = "Prompt", ["filter"] = lists };
            job["plays"] = filter.testMode == TestMode.PlayMode;
            return new TestJob((Map)Json.Parse(Json.Write(job))).data.guid;
        }

        [InitializeOnLoadMethod]
        static void Resume()
        {
            var jobs = SessionState.GetString(Key, "");
            if (jobs == "") return;
            SessionState.EraseString(Key);
            foreach (var job in jobs.Split('\n', StringSplitOptions.RemoveEmptyEntries)) new TestJob((Map)Json.Parse(job));
        }

        void Save()
        {
            if (tree != null)
                saved["results"] = tree.All.Select(n => new object[] { n.ResultState, n.Message, n.StackTrace, n.Output }).ToList();
            SessionState.SetString(Key, SessionState.GetString(Key, "") + Json.Write(saved) + "\n");
        }

        /// <summary>No callback tells of it.</summary>
        public bool Cancel()
        {
            var was = Now;
            Now = Stage.CleanUp;
            return was != Now;
        }

        void Tick()
        {
            if (awaitsReload) return;
            switch (Now)
            {
                case Stage.Prompt: Prompt(); break;
                case Stage.Prepare: Prepare(); break;
                case Stage.Start: Start(); break;
                case Stage.Run: Run(); break;
                case Stage.Finish: Finish(); break;
                default: CleanUp(); break;
            }
        }

        static Scene[] Open() => Enumerable.Range(0, SceneManager.sceneCount).Select(SceneManager.GetSceneAt).ToArray();

        void Prompt()
        {
            var dirty = Open().Where(scene => scene.isDirty).ToList();
            var goOn = dirty.Count == 0 ||
                EditorUtility.DisplayDialog("Scene(s) Have Been Modified", "", "Save", "Cancel") && dirty.All(EditorSceneManager.SaveScene);
            Now = goOn ? Stage.Prepare : Stage.CleanUp;
        }

        void Prepare()
        {
            Now = Stage.Start;
            // After PlayMode tests, 1.1.33 reopens only the active scene.
            saved["scenes"] = Open().Select(scene => (object)scene.path).Take(legacy && Plays ? 1 : int.MaxValue).ToList();
            EditorSceneManager.NewScene(NewSceneSetup.EmptyScene, NewSceneMode.Single);
            if (!Plays) return;
            AssetDatabase.SaveAssets();
            saved["background"] = Application.runInBackground;
            EditorApplication.isPlaying = Application.runInBackground = true;
        }

        void Start()
        {
            // A refused entry is waited for without end.
            if (Plays && !EditorApplication.isPlaying)
            {
                if (saved.ContainsKey("entered")) Now = Stage.CleanUp;
                return;
            }
            saved["entered"] = true;
            // What runs the tests is an object in their own scene, and needs frames.
            if (Plays && (EditorApplication.isPaused || SceneManager.GetActiveScene().path != "")) return;
            Now = Stage.Run;
            // 1.1.33 announces the tree unfiltered, and from a cache by the root's name, which only EditMode runs clear.
            if (!legacy) announced = Tree();
            else if (!Plays || announced == null) announced = Discovery.Tree(Plays ? TestMode.PlayMode : TestMode.EditMode);
            Execution.Tell(listener => listener.RunStarted(announced));
            InjectReload("before");
        }

        TestNode Tree()
        {
            if (tree != null) return tree;
            tree = Discovery.Tree(Plays ? TestMode.PlayMode : TestMode.EditMode);
            tree.Prune(filter);
            foreach (var (node, old) in tree.All.Zip(saved.Get("results").Items(), (node, old) => (node, old)))
                (node.ResultState, node.Message, node.StackTrace, node.Output) =
                    (old.At(0).Text(), old.At(1).Text(), old.At(2).Text(), old.At(3).Text());
            // 1.4 restores only the results that it raised a callback for.
            foreach (var ignored in tree.All.Where(node => !legacy && node.RunState == RunState.Ignored))
                ignored.Nodes.ForEach(test => test.ResultState = null);
            return tree;
        }

        void Run()
        {
            if (Plays && !EditorApplication.isPlaying)
            {
                Break(legacy ? null : "Playmode tests were aborted because the player was stopped.");
                return;
            }
            Lock(!Plays);
            if (Plays && Time.time < resumeAt) return;
            steps ??= execution.Run(Tree()).GetEnumerator();
            for (var clock = Stopwatch.StartNew(); clock.ElapsedMilliseconds < SliceMs && Now == Stage.Run;)
            {
                if (!steps.MoveNext())
                {
                    Now = Stage.Finish;
                    InjectReload("after");
                }
                else if (steps.Current is not TestNode)
                {
                    if (steps.Current is WaitForSeconds wait) resumeAt = Time.time + wait.Seconds;
                    return;
                }
                else if (Entry.Switch("tests_break") is string how) Break(how == "error" ? "The runner broke." : null);
                else if (InjectReload("between")) return;
            }
        }

        void Break(string cause)
        {
            Now = Stage.CleanUp;
            if (cause == null) return;
            UnityEngine.Debug.LogException(new Exception(cause));
            Execution.Tell(listener => (listener as IErrorCallbacks)?.OnError("An unexpected error happened while running tests."));
        }

        void Finish()
        {
            Now = Stage.CleanUp;
            Execution.Tell(listener => listener.RunFinished(Tree()));
            InjectReload("finished");
        }

        void CleanUp()
        {
            execution.Dispose();
            if (cleaningTicks++ < Entry.Switch("test_cleanup_ticks").Int() && !(legacy && Plays)) return;
            if (Plays) EditorApplication.isPlaying = false;
            EditorApplication.update -= Tick;
            if (Plays && EditorApplication.isPlaying) EditorApplication.playModeStateChanged += OnPlayMode;
            else End();
        }

        void OnPlayMode(PlayModeStateChange change)
        {
            if (change == PlayModeStateChange.EnteredEditMode) End();
        }

        void End()
        {
            EditorApplication.playModeStateChanged -= OnPlayMode;
            AssemblyReloadEvents.beforeAssemblyReload -= Save;
            if (saved.Get("background") is bool background) Application.runInBackground = background;
            var scenes = saved.Get("scenes").Texts().Where(path => path != "").ToList();
            scenes.ForEach(path => EditorSceneManager.OpenScene(path, path == scenes[0] ? OpenSceneMode.Single : OpenSceneMode.Additive));
            Lock(false);
            TestJobDataHolder.instance.TestRuns.Remove(data);
            Native.CallFromAnyThread("test_run_ended");
        }

        bool InjectReload(string point)
        {
            if (!Entry.Switch("tests_reload_at").Texts().Contains(point) || saved.ContainsKey(point)) return false;
            saved[point] = true;
            Lock(false);
            EditorUtility.RequestScriptReload();
            return awaitsReload = true;
        }

        void Lock(bool wanted)
        {
            if (wanted && !locked) EditorApplication.LockReloadAssemblies();
            if (!wanted && locked) EditorApplication.UnlockReloadAssemblies();
            locked = wanted;
        }
    }
}
