using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;
using UnityEngine.SceneManagement;
using Object = UnityEngine.Object;

namespace UnityAgentBridge
{
    /// <summary>
    /// One command's changes, within one tick: a named Undo step that is taken back if anything throws. Assets are saved, each alone,
    /// and scenes only on request. This part keeps the books; EditScope.Objects.cs has the changes of structure.
    /// </summary>
    sealed partial class EditScope
    {
        public const string SaveAssetHelp = "Go ahead although the asset has unsaved changes in Unity, and save those too.";

        /// <summary>Set while a step of an atomic batch runs.</summary>
        public static bool ScenesOnly;

        readonly string name, agent;
        readonly bool save;
        readonly UndoStep step = new UndoStep();
        readonly Dictionary<Scene, bool> scenesAllOwn = new Dictionary<Scene, bool>();
        readonly Dictionary<Object, bool> assetsWereDirty = new Dictionary<Object, bool>();
        readonly HashSet<string> files = new HashSet<string>();
        readonly List<string> written = new List<string>();
        readonly List<Object> changed = new List<Object>();

        EditScope(Command command, bool save) =>
            (name, agent, this.save) = ("unity-bridge " + command.Job.Info.Name.Replace('-', ' '), command.Job.Request.Agent, save);

        /// <summary>The result gains `undo`, the step's name, the paths that are `saved` and `unsaved`, and in Play Mode a `warning`.</summary>
        /// <param name="save">Save the edited scenes. For an asset, which is always saved: even with earlier unsaved changes in it.</param>
        public static Reply Run(Command command, bool save, Func<EditScope, JObject> body)
        {
            var edit = new EditScope(command, save);
            edit.step.Begin(edit.name);
            try
            {
                return Reply.Success(edit.Commit(body(edit) ?? new JObject()));
            }
            catch
            {
                edit.RollBack();
                throw;
            }
            finally
            {
                PrefabContents.Unload();
            }
        }

        /// <summary>An object that may be changed. For one in a prefab asset, this is its twin in the loaded contents.</summary>
        public GameObject Find(string address)
        {
            // By path, the contents are read from the file, which may be newer than what Unity imported.
            if (ObjectIds.IsId(address) && ObjectPaths.Find(address) is var known && EditorUtility.IsPersistent(known))
                address = ObjectPaths.Of(known.transform);
            if (ObjectPaths.IsInPrefab(address))
            {
                var path = AssetPaths.Find(address.Split(':')[0]);
                CheckUndoIsOptional(path);
                PrefabContents.Load(path);
            }
            var thing = ObjectPaths.Find(address);
            Enter(thing);
            return thing;
        }

        /// <summary>An asset that may be changed, as its file now has it. Then call <see cref="Change"/> or <see cref="Set"/>.</summary>
        public T Asset<T>(string address) where T : Object
        {
            EnterFile(AssetPaths.Load<T>(address));
            return AssetPaths.Load<T>(address);
        }

        /// <summary>Call it before setting a member of an object, a component or an asset.</summary>
        public T Change<T>(T thing) where T : Object
        {
            if (EnterValues(thing)) Undo.RecordObject(thing, name);
            changed.Add(thing);
            return thing;
        }

        /// <summary>Writes serialized properties, given by path or Inspector name, and gives their values as Unity then has them.</summary>
        public JObject Set(Object target, JObject values)
        {
            Enter(target);
            return PropertyWriter.Write(target, values, Apply);
        }

        /// <summary>For properties that a command has set by itself.</summary>
        public void Apply(SerializedObject values)
        {
            if (EnterValues(values.targetObject)) values.ApplyModifiedProperties();
            else values.ApplyModifiedPropertiesWithoutUndo();
        }

        /// <summary>Call it before changing a scene by other means than this scope's. It throws if the scene may not be changed.</summary>
        public void Enter(Scene scene)
        {
            if (scenesAllOwn.ContainsKey(scene)) return;
            var label = SceneList.Label(scene);
            if (EditorSceneManager.IsPreviewScene(scene))
                throw new Refused("no_such_object", "That object is in Prefab Mode or a preview. Name it as Assets/Name.prefab:Path.");
            if (save && EditorState.InPlayMode)
                throw Refused.NotNow("play_mode", "A scene cannot be saved in Play Mode. Run `unity-bridge stop` first, or leave out --save.");
            // An edit would turn a scene that can be reloaded into a conflict.
            if (!scene.isDirty && !EditorState.InPlayMode && OpenScenes.HasChanged(scene))
                throw Refused.NotNow("scene_changed", $"{label} changed on disk. Run `unity-bridge refresh` to load it, then this again.");
            var allOwn = OwnEdits.AreAll(scene, agent);
            if (save) UnsavedWork.CheckSavable(scene);
            if (save && !allOwn)
                throw Refused.NotNow("unsaved_changes", $"{label} has unsaved changes that did not come from your edits. " +
                    "Leave out --save; `scene save` writes them all.");
            scenesAllOwn[scene] = allOwn;
        }

        /// <summary>For a file that a call of Unity's has saved by itself.</summary>
        public void Wrote(string path) => written.Add(path);

        /// <summary>Whether to record Undo. A prefab's contents are unloaded at the end, which would leave a step that does nothing.</summary>
        bool Enter(Object thing)
        {
            var owner = Components.OwnerOf(thing);
            if (owner && PrefabContents.IsCopy(owner)) return false;
            if (owner && EditorUtility.IsPersistent(owner))
                throw new Refused("wrong_type", $"{AssetDatabase.GetAssetPath(owner)} holds objects. Change them with `object` and `component`.");
            if (owner) Enter(owner.scene);
            else if (EditorUtility.IsPersistent(thing) && !assetsWereDirty.ContainsKey(thing))
            {
                EnterFile(thing);
                assetsWereDirty[thing] = EditorUtility.IsDirty(thing);
            }
            return true;
        }

        bool EnterValues(Object thing)
        {
            var undo = Enter(thing);
            if (undo && Components.OwnerOf(thing)) AnimationPreview.CheckLeavesAlone(thing);
            return undo;
        }

        void EnterFile(Object asset)
        {
            var path = AssetDatabase.GetAssetPath(asset);
            if (!files.Add(path)) return;
            CheckUndoIsOptional(path);
            AssetPaths.CheckWritable(path);
            if (!AssetDatabase.IsNativeAsset(asset))
                throw new Refused("imported_asset",
                    $"Unity makes {path} by importing it, so a change would be lost. Use `asset import-settings`.");
            AssetFiles.PrepareToEdit(path, save);
        }

        static void CheckUndoIsOptional(string path)
        {
            if (ScenesOnly)
                throw Refused.NotNow("not_undoable", $"An atomic batch cannot take back a change of {path}. Run that step by itself.");
        }

        JObject Commit(JObject result)
        {
            foreach (var thing in changed)
                if (!thing) continue;
                else if (EditorUtility.IsPersistent(thing)) EditorUtility.SetDirty(thing);
                else if (PrefabUtility.IsPartOfPrefabInstance(thing)) PrefabUtility.RecordPrefabInstancePropertyModifications(thing);
            Undo.FlushUndoRecordObjects();

            var (saved, unsaved) = (written.Union(PrefabContents.Save()).ToList(), new List<string>());
            foreach (var asset in assetsWereDirty.Keys)
            {
                var path = AssetDatabase.GetAssetPath(asset);
                SaveFilter.Save(asset);
                if (EditorUtility.IsDirty(asset)) throw NotSaved(path);
                if (!saved.Contains(path)) saved.Add(path);
            }
            foreach (var scene in scenesAllOwn.Keys)
            {
                if (EditorState.InPlayMode) result["warning"] = "This edit was made in Play Mode, and will be lost when that ends.";
                else if (save) saved.Add(!scene.isDirty || SaveFilter.Save(scene) ? scene.path : throw NotSaved(scene.path));
                else if (scene.isDirty) unsaved.Add(SceneList.Label(scene));
            }
            step.Commit(name);
            if (scenesAllOwn.Count + assetsWereDirty.Count > 0) result["undo"] = name;
            NoteOwnEdits();
            if (saved.Count > 0) result["saved"] = new JArray(saved);
            if (unsaved.Count > 0) result["unsaved"] = new JArray(unsaved);
            return result;
        }

        void RollBack()
        {
            step.Revert();
            foreach (var pair in assetsWereDirty)
                if (pair.Key && !pair.Value) EditorUtility.ClearDirty(pair.Key);
            NoteOwnEdits();
        }

        void NoteOwnEdits()
        {
            foreach (var pair in scenesAllOwn) OwnEdits.Note(pair.Key, agent, pair.Value);
        }

        static Refused NotSaved(string path) =>
            new Refused("not_saved", $"Unity could not save {path}, so the edit was taken back. `console` has its reason.");
    }
}
