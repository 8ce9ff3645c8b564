using System;
using System.Linq;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEngine;

namespace UnityAgentBridge
{
    [BridgeCommand("Create a ScriptableObject asset.", Group = "Author",
        Examples = new[] { "asset create EnemyKind Assets/Data/Slime.asset --values '{\"speed\": 1}'" })]
    sealed class AssetCreateCommand : Command
    {
        [Param("The class, with its namespace if the name alone is not enough.", Required = true, Positional = true)]
        public string Type = null;

        [Param("The new asset. Missing folders are made.", Required = true, Positional = true)]
        public string Path = null;

        [Param("Its first values, as an object of property and value.")]
        public JObject Values = null;

        [Param(AssetFiles.OverwriteHelp)]
        public bool Overwrite = false;

        public override Reply Run()
        {
            var path = NewPath.Check(Path, ".asset", Overwrite);
            var type = Find();
            var fresh = ScriptableObject.CreateInstance(type);
            return NewAsset.Save(this, fresh, path, () =>
            {
                if (!MonoScript.FromScriptableObject(fresh))
                    throw new Refused("no_script",
                        $"Unity would not find the class of such an asset again. Move {type.Name} to a file named {type.Name}.cs.");
                var properties = PropertyWriter.Write(fresh, Values ?? new JObject(), values => values.ApplyModifiedPropertiesWithoutUndo());
                return new JObject { ["type"] = type.Name, ["values"] = properties };
            });
        }

        Type Find()
        {
            var all = TypeCache.GetTypesDerivedFrom<ScriptableObject>().Where(type => !type.IsAbstract && !type.ContainsGenericParameters &&
                !type.IsSubclassOf(typeof(EditorWindow)) && !type.IsSubclassOf(typeof(UnityEditor.Editor))).ToList();
            var found = all.FindAll(type => type.FullName == Type);
            var search = new TypeSearch(Type);
            if (found.Count == 0) found = all.FindAll(search.Matches);
            if (found.FindAll(TypeSearch.IsUsable) is { Count: > 0 } usable) found = usable;
            if (found.Count == 1) return found[0];
            if (found.Count > 1)
                throw new Refused("ambiguous_type",
                    $"'{Type}' fits several classes: {string.Join(", ", found.Take(8).Select(TypeNames.Full))}.");
            var advice = Spelling.Same(Type, nameof(Material)) ? "`material create` makes a material."
                : Spelling.Offer(Spelling.Nearest(Type, all.Select(type => type.Name))) ?? "If it is new, run `unity-bridge compile` first.";
            throw new Refused("no_such_type", $"No ScriptableObject that can be an asset is called '{Words.Clip(Type, 100)}'. {advice}");
        }
    }
}
