using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Newtonsoft.Json.Linq;
using UnityEditor;

namespace UnityAgentBridge
{
    /// <summary>What copying and moving share: a source, and a destination that is checked before anything is touched.</summary>
    abstract class TransferCommand : SlicedCommand
    {
        [Param(AssetFiles.Help, Required = true, Positional = true)]
        public string Asset = null;

        [Param("The new path, or a folder that exists or ends in /. Missing folders are made.", Required = true, Positional = true)]
        public string To = null;

        [Param(AssetFiles.OverwriteHelp)]
        public bool Overwrite = false;

        protected string source, destination;

        protected virtual bool Replaces => AssetFiles.IsOnDisk(destination);

        /// <summary>Further checks, which yield where they may pause.</summary>
        protected virtual IEnumerable<Reply> Check() => Enumerable.Empty<Reply>();

        protected abstract void Transfer(bool replaces);

        /// <summary>What has changes in Unity that the destination does not get.</summary>
        protected virtual JArray LeftBehind() => new JArray();

        protected override IEnumerable<Reply> Work()
        {
            source = AssetPaths.Find(Asset);
            destination = Destination();
            var code = AssetGraph.Contents(source).Prepend(destination).FirstOrDefault(AssetFiles.IsCode);
            if (code != null) AssetFiles.CheckNoCompileInGame(code);
            foreach (var pause in Check()) yield return pause;

            // Unity went on during the pauses.
            destination = Destination();
            var replaces = Replaces;
            AssetFiles.ReloadOpenScenes(source);
            if (replaces) AssetDatabase.ImportAsset(destination);
            AssetFiles.WriteInFolders(destination, () => Transfer(replaces));
            yield return Reply.Success(new JObject
            {
                ["from"] = source,
                ["path"] = destination,
                ["guid"] = AssetDatabase.AssetPathToGUID(destination),
                ["replaced"] = replaces,
                ["compiles"] = code != null,
                ["unsaved"] = LeftBehind(),
            });
        }

        protected virtual string Destination()
        {
            var to = To.Replace('\\', '/');
            if (to.EndsWith("/", StringComparison.Ordinal) || AssetDatabase.IsValidFolder(to))
                to = $"{to.TrimEnd('/')}/{Path.GetFileName(source)}";
            var isFolder = AssetDatabase.IsValidFolder(source);
            var path = NewPath.Check(to, isFolder ? null : Path.GetExtension(source), Overwrite);
            if (AssetGraph.Within(path, source)) throw new Refused("bad_path", $"{path} is {source}, or lies in it. Choose another path.");
            if (isFolder && AssetFiles.IsOnDisk(path)) throw new Refused("exists", $"{path} is a file, which a folder cannot replace.");
            AssetFiles.CheckWritable(path);
            if (AssetFiles.IsOnDisk(path)) AssetFiles.CheckNotInUse(path);
            return path;
        }
    }
}
