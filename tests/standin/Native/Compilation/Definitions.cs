using System;
using System.Collections.Generic;

namespace StandIn
{
    /// <summary>Every asmdef and asmref, and the folders that they claim.</summary>
    sealed class Definitions
    {
        readonly Dictionary<string, Definition> byFolder = new Dictionary<string, Definition>();
        readonly List<Row> problems;

        public readonly List<Definition> All = new List<Definition>();

        public Definitions(List<Asset> code, List<Row> problems)
        {
            this.problems = problems;
            foreach (var asset in code.FindAll(asset => asset.Is(".asmdef"))) Load(asset, AddDefinition);
            foreach (var asset in code.FindAll(asset => asset.Is(".asmref"))) Load(asset, AddReference);
        }

        public Definition Resolve(string reference) =>
            reference.StartsWith("GUID:", StringComparison.OrdinalIgnoreCase)
                ? All.Find(definition => reference.Substring(5).Equals(definition.Guid, StringComparison.OrdinalIgnoreCase))
                : All.Find(definition => definition.Name == reference);

        public Definition Owner(string path)
        {
            for (var folder = Files.Parent(path); folder != ""; folder = Files.Parent(folder))
            {
                if (byFolder.TryGetValue(folder, out var definition)) return definition;
            }
            return null;
        }

        void Load(Asset asset, Action<Asset> add)
        {
            try
            {
                add(asset);
            }
            catch (FormatException error)
            {
                problems.Add(Graph.Error(error.Message, asset.Path));
            }
            catch (InvalidCastException)
            {
                problems.Add(Graph.Error("JSON parse error: Invalid value.", asset.Path));
            }
        }

        void AddDefinition(Asset asset)
        {
            var definition = new Definition(asset);
            if (Resolve(definition.Name) is Definition other)
            {
                var message = $"Assembly with name '{definition.Name}' already exists";
                problems.Add(Graph.Error(message, other.Path));
                throw new FormatException(message);
            }
            Claim(asset, definition);
            All.Add(definition);
        }

        void AddReference(Asset asset)
        {
            var reference = Json.Parse(asset.Text).Get("reference").Text() ?? "";
            if (Resolve(reference) is Definition definition) Claim(asset, definition);
            else problems.Add(Graph.Warning($"The Assembly Definition Reference file '{asset.Path}' will not be used, because '{reference}' was not found.", asset.Path));
        }

        void Claim(Asset asset, Definition definition)
        {
            var folder = Files.Parent(asset.Path);
            if (byFolder.ContainsKey(folder)) throw new FormatException($"Folder '{folder}/' contains multiple assembly definition files");
            byFolder[folder] = definition;
        }
    }
}
