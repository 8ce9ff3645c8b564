using System;

namespace StandIn
{
    /// <summary>The native half of each Unity API member.</summary>
    static class Bindings
    {
        public static object Dispatch(string name, object args)
        {
            string Text(int index) => args.At(index).Text();
            int Int(int index) => args.At(index).Int();
            switch (name)
            {
                case "describe":
                    return new Map
                    {
                        ["project"] = Host.Project,
                        ["version"] = Install.Version,
                        ["contents"] = Install.Contents,
                        ["log"] = EditorLog.Location,
                        ["batch_mode"] = Host.BatchMode,
                        ["import_worker"] = Host.ImportWorker,
                    };
                case "exit": Program.Quit(Int(0)); break;
                case "dialog": return Dialogs.Show(Text(0));
                case "lock_reload": Reloads.Lock(); break;
                case "unlock_reload": Reloads.Unlock(); break;
                case "request_reload": Reloads.Request(); break;
                case "request_play": PlayMode.Request(args.At(0).Bool()); break;
                case "step": GameClock.Step(); break;
                case "switch": return Switches.Value(Text(0));
                case "load_scene": PlayedScenes.Load(Text(0), Int(1) != 0); break;
                case "scene_called": return PlayedScenes.PathOf(Text(0));

                case "get": return Settings.Get(Text(0));
                case "set": Settings.Set(Text(0), args.At(1)); break;
                case "get_user_setting": return Settings.GetUserSetting(Text(0));
                case "set_user_setting": Settings.SetUserSetting(Text(0), Text(1)); break;

                case "refresh": AssetImporter.RefreshFromScript(); break;
                case "import": AssetImporter.Import(Text(0), args.At(1).Bool(), args.At(2).Bool()); break;
                case "start_editing": AssetImporter.StartEditing(); break;
                case "stop_editing": AssetImporter.StopEditing(); break;
                case "disallow_auto_refresh": AssetImporter.AutoRefreshBans += Int(0); break;
                case "path_of_guid": return AssetIndex.PathOf(Text(0));
                case "shader_messages": return ShaderCompiler.Messages(Text(0));
                case var _ when name.StartsWith(AssetCalls.Prefix, StringComparison.Ordinal): return AssetCalls.Dispatch(name, args);
                case "is_folder": return AssetIndex.Find(Text(0).TrimEnd('/'))?.IsFolder ?? Text(0).TrimEnd('/') == "Packages";

                case "request_compile": Pipeline.Request("Requested through public api", args.At(0).Bool()); break;
                case "compile_messages": return Pipeline.Messages?.ConvertAll(message => message.Describe());
                case "plugin_clash": return Pipeline.Graph.Problems.Find(problem => problem.Message.StartsWith("Multiple precompiled"))?.Message;
                case "assemblies": return Pipeline.GraphFor(args.At(0).Bool()).Assemblies.ConvertAll(assembly => assembly.Describe());
                case "references": return Pipeline.GraphFor(args.At(0).Bool()).Assemblies.Find(a => a.Name == Text(1))?.AllReferences();
                case "assembly_of": return Pipeline.Graph.AssemblyNameOf(AssetIndex.Logical(Text(0)));
                case "asmdef_of": return Pipeline.Graph.Definitions.Owner(AssetIndex.Logical(Text(0)))?.Path;
                case "test_run_ended": Stats.TestRuns++; break;
                case "active_target": return Target.Name;
                case "own_target": return Target.Own;
                case "switch_target": PlayerBuilds.Switch(Text(0)); break;
                case "build_player": return PlayerBuilds.Run(Text(0), Text(1), args.At(2).Texts());
                case "compile_player": return Pipeline.CompilePlayerScripts(Text(0), args.At(1).Bool());
                case "asmdef_named": return Pipeline.Graph.Definitions.Resolve(Text(0))?.Path;

                case "resolve": Packages.RequestResolve(); break;
                case "package_request": return PackageOperations.Begin(args.At(0).Texts(), args.At(1).Texts(), Text(2));
                case "package_status": return PackageOperations.Status(Int(0));
                case "packages": return Packages.Registered.ConvertAll(package => package.Describe());

                case "scenes": return Scenes.Describe();
                case "scene_text": return Scenes.Find(Int(0)).Text();
                case "keep_scene": Scenes.Find(Int(0)).Keep(Text(1), Int(2)); break;
                case "restore_scenes": Scenes.Restore(args.At(0).Items(), Text(1)); break;
                case "open_scene": return Scenes.Open(Text(0), Int(1));
                case "save_scene": return Scenes.Save(Scenes.Find(Int(0)), Text(1), args.At(2).Bool());
                case "dirty_scene": return Scenes.Find(Int(0))?.Edit(null) ?? false;
                case "clean_scene": Scenes.Find(Int(0))?.Clean(); break;
                case "reload_scene": return Scenes.Reload(Scenes.Find(Int(0)));
                case "new_scene": return Scenes.New(args.At(0).Bool());
                case "activate_scene": return Scenes.Activate(Scenes.Find(Int(0)));
                case "close_scene": return Scenes.Close(Scenes.Find(Int(0)), args.At(1).Bool());
                case "prefab_stage": return Scenes.Prefab?.Handle;
                case "close_prefab": Scenes.OpenPrefab(null, null); break;
                case "reload_prefab": Scenes.Prefab.Load(); break;
                case "asset_file": return SavedAssets.Describe(Text(0));
                case "write_asset": return SavedAssets.Write(Text(0), Text(1));
                case "scripts_named": return SavedAssets.ScriptsNamed(Text(0));
                case "forget_changed_scenes": Scenes.ForgetChanges(); break;

                case "profiler_add": ProfilerHistory.Add(Text(0)); break;
                case "profiler_range": return new object[] { ProfilerHistory.First, ProfilerHistory.Last };
                case "profiler_frame": return ProfilerHistory.Frame(Int(0));
                case "profiler_clear": ProfilerHistory.Clear(); break;

                case "print": EditorLog.Append(Text(0)); break;
                case "log": ConsoleRows.AddFromScript(new Row { Kind = (LogKind)Int(0), Message = Text(1), Stack = Text(2), File = Text(3), Line = Int(4) }); break;
                case "console_start": return ConsoleRows.StartReading();
                case "console_end": ConsoleRows.EndReading(); break;
                case "console_row": return ConsoleRows.Read(Int(0));
                case "console_visible": return ConsoleRows.Visible().Count;
                case "console_clear": ConsoleRows.Clear(); break;
                case "console_flags": return ConsoleRows.Flags;
                case "console_set_flags": ConsoleRows.Flags = Int(0); break;
                case "console_search": return ConsoleRows.Search;
                case "console_set_search": ConsoleRows.Search = Text(0) ?? ""; break;
                default: throw new NotSupportedException(name);
            }
            return null;
        }
    }
}
