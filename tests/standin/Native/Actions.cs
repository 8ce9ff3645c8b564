using System;

namespace StandIn
{
    /// <summary>What a person, or Unity itself, does to the Editor.</summary>
    static class Actions
    {
        static readonly string[] immediate =
            { "stats", "own_ms", "set", "quit", "hold", "release", "open_dialog", "close_dialog", "block", "unblock" };

        public static bool NeedsMainThread(string name) => Array.IndexOf(immediate, name) < 0;

        public static object AtOnce(string name, object args)
        {
            switch (name)
            {
                case "stats": return Stats.Report();
                case "own_ms": return Host.Milliseconds(OwnTime.Total(Host.State.OwnClock));
                case "set": Switches.Set(args.Fields()); MainLoop.Wake(); break;
                case "hold": Holds.Arm(args.Get("at").Text()); break;
                case "release": Holds.Release(args.Get("at").Text()); break;
                case "open_dialog": Dialogs.Schedule(args.Get("title").Text() ?? "Dialog", args.Get("during").Text()); break;
                case "close_dialog": Dialogs.Close(args.Get("ok").Bool(true)); break;
                case "unblock": Holds.Release("block"); break;
                case "block":
                    Holds.Arm("block");
                    var until = Host.Now + 1000 * (double)(args.Get("seconds") ?? double.PositiveInfinity);
                    MainLoop.Post(() => Holds.Pass("block", () => Host.Now >= until));
                    break;
                case "quit":
                    MainLoop.Post(() => Program.Quit(0));
                    Dialogs.DismissAll();
                    Holds.Release(null);
                    break;
            }
            return null;
        }

        public static object OnMainThread(string name, object args)
        {
            switch (name)
            {
                case "is_idle": return Stats.Idle;
                case "focus": AssetImporter.Focus(); break;
                case "refresh": AssetImporter.Refresh(); break;
                case "tick": MainLoop.Tick(); break;
                case "enter_play": PlayMode.Request(true); break;
                case "exit_play": PlayMode.Request(false); break;
                case "pause": Host.State.Paused = args.Get("paused").Bool(true); break;
                case "lock_reload": Reloads.Lock(); break;
                case "unlock_reload": Reloads.Unlock(); break;
                case "request_reload": Reloads.Request(); break;
                case "request_compile": Pipeline.Request("Requested through public api", args.Get("clean").Bool()); break;
                case "player_build": return Pipeline.BuildPlayer();
                case "clear_console": ConsoleRows.Clear(); break;
                case "set_console":
                    ConsoleRows.Flags = args.Get("flags").Int(ConsoleRows.Flags);
                    ConsoleRows.Search = args.Get("search").Text() ?? ConsoleRows.Search;
                    break;
                case "open_scene": Scenes.Open(args.Get("path").Text(), args.Get("additive").Bool() ? 1 : 0); break;
                case "new_scene": Scenes.New(args.Get("additive").Bool()); break;
                case "open_prefab": Scenes.OpenPrefab(args.Get("path").Text(), args.Get("edited").Text()); break;
                case "dirty_scene": Scenes.Named(args.Get("path").Text()).Edit(args.Get("content").Text()); break;
                case "save_scene": return Scenes.Save(Scenes.Named(args.Get("path").Text()), null, false);
                case "undo":
                case "redo":
                case "undo_stack":
                    return ScriptDomain.Call("world", name, args);
                case "call":
                case "menu":
                case "log":
                case "drop_log_callback":
                    return ScriptDomain.Call(name, args);
                default: throw new ArgumentException($"There is no action '{name}'.");
            }
            return null;
        }
    }
}
