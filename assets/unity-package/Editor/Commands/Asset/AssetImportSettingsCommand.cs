using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEditor.AssetImporters;

namespace UnityAgentBridge
{
    [BridgeCommand("Read an asset's import settings, or set some and import it again.", Group = "Author", Examples = new[]
    {
        "asset import-settings Assets/Textures/Checker.png",
        "asset import-settings Assets/Textures/Checker.png filterMode Point",
    })]
    sealed class AssetImportSettingsCommand : Command
    {
        [Param("The asset, by path or GUID.", Required = true, Positional = true)]
        public string Asset = null;

        [Param("A setting as the importer's class names it, such as maxTextureSize, or a serialized field.", Positional = true)]
        public string Property = null;

        [Param("Its new value.", Positional = true)]
        public string Value = null;

        [Param("Several new values, as an object of setting and value.")]
        public JObject Values = null;

        [Param("Read the serialized fields, which also hold each platform's overrides.")]
        public bool Raw = false;

        [Param(EditScope.SaveAssetHelp)]
        public bool Save = false;

        bool Writes => Value != null || Values != null;

        public override bool Undoable => !Writes;

        public override string Validate() => Writes ? PropertyWriter.Problem(Property, Value, Values) : null;

        public override Reply Run()
        {
            var path = AssetPaths.Find(Asset);
            var names = Property == null ? null : new List<string> { Property };
            var result = new JObject { ["path"] = path, ["importer"] = ImporterOf(path).GetType().Name };
            if (Writes)
            {
                var values = PropertyWriter.Merge(Property, Value, Values);
                Write(path, values);
                names = values.Properties().Select(pair => pair.Name).ToList();
                (result["saved"], result["compiles"]) = (new JArray(path + ".meta"), AssetFiles.IsCode(path));
            }
            // Asked for anew, since an import may replace it.
            result["values"] = Read(ImporterOf(path), names);
            return Reply.Success(result);
        }

        static AssetImporter ImporterOf(string path) =>
            AssetImporter.GetAtPath(path) is { } importer && importer ? importer
                : throw new Refused("wrong_type", $"{path} has no import settings.");

        JObject Read(AssetImporter importer, List<string> names)
        {
            var (all, json) = (ImporterSettings.Of(importer), new JObject());
            var settings = names?.Select(name => ImporterSettings.Named(all, name)).Where(setting => setting != null) ??
                (Raw ? all.Take(0) : all);
            foreach (var setting in settings) json[setting.Name] = ImporterSettings.Read(importer, setting);
            var fields = names?.FindAll(name => ImporterSettings.Named(all, name) == null);
            if (fields?.Count > 0 || (names == null && (Raw || importer is ScriptedImporter)))
                json.Merge(Serialized(all, fields, () => PropertyReader.Read(importer, fields, hidden: Raw)));
            return json;
        }

        void Write(string path, JObject values)
        {
            AssetPaths.CheckWritable(path + ".meta");
            AssetFiles.CheckNoCompileInGame(path);
            var wasDirty = EditorUtility.IsDirty(ImporterOf(path));
            AssetFiles.ReloadOpenScenes(path);
            // With either unsaved there is no import, and the settings that Unity holds are written.
            AssetFiles.PrepareToEdit(path, Save, importerIsDirty: wasDirty || AssetFiles.IsDirty(path));

            var importer = ImporterOf(path);
            var all = ImporterSettings.Of(importer);
            var (settings, fields) = (new List<(PropertyInfo Setting, object Value)>(), new JObject());
            foreach (var pair in values)
                if (ImporterSettings.Named(all, pair.Key) is { } setting)
                    settings.Add((setting, ImporterSettings.Parse(setting, pair.Value)));
                else fields[pair.Key] = pair.Value;

            const string name = "unity-bridge asset import-settings";
            var step = new UndoStep();
            step.Begin(name);
            try
            {
                Serialized(all, fields.Properties().Select(pair => pair.Name),
                    () => PropertyWriter.Write(importer, fields, each => each.ApplyModifiedProperties()));
                Undo.RecordObject(importer, name);
                foreach (var (setting, value) in settings) setting.SetValue(importer, value);
            }
            catch
            {
                step.Revert();
                if (!wasDirty) EditorUtility.ClearDirty(importer);
                throw;
            }
            step.Commit(name);
            if (AssetFiles.IsDirty(path)) SaveFilter.Save(AssetDatabase.LoadMainAssetAtPath(path));
            EditorUtility.SetDirty(importer);
            SaveFilter.Only(path, importer.SaveAndReimport);
        }

        /// <summary>A name that no field has was more likely meant for a setting.</summary>
        static JObject Serialized(List<PropertyInfo> settings, IEnumerable<string> names, System.Func<JObject> use)
        {
            try
            {
                return use();
            }
            catch (Refused refused) when (refused.Reply.Code == "no_such_property")
            {
                var known = settings.ConvertAll(setting => setting.Name);
                var near = names.SelectMany(name => Spelling.Nearest(name, known).Concat(known.Where(each => Spelling.Contains(each, name))));
                throw Spelling.Offer(near) is { } offer ? new Refused("no_such_property", $"The importer has no such setting. {offer}")
                    : refused;
            }
        }
    }
}
