using System;
using System.Collections.Generic;

namespace StandIn
{
    /// <summary>One asmdef file.</summary>
    sealed class Definition
    {
        readonly string[] included, excluded, constraints;
        readonly List<string> versionDefines = new List<string>();

        public readonly string Path, Name, Guid;
        public readonly string[] References, PrecompiledReferences;
        public readonly bool AutoReferenced, OverrideReferences, AllowUnsafe, NoEngineReferences, Immutable;

        public Definition(Asset asset)
        {
            var json = Json.Parse(asset.Text);
            Path = asset.Path;
            Guid = asset.Guid;
            Immutable = asset.Immutable;
            Name = json.Get("name").Text();
            References = json.Get("references").Texts();
            PrecompiledReferences = json.Get("precompiledReferences").Texts();
            AutoReferenced = json.Get("autoReferenced").Bool(true);
            OverrideReferences = json.Get("overrideReferences").Bool();
            AllowUnsafe = json.Get("allowUnsafeCode").Bool();
            NoEngineReferences = json.Get("noEngineReferences").Bool();
            included = json.Get("includePlatforms").Texts();
            excluded = json.Get("excludePlatforms").Texts();
            constraints = json.Get("defineConstraints").Texts();
            foreach (var entry in json.Get("versionDefines").Items())
            {
                var name = entry.Get("name").Text();
                var version = name == "Unity" ? Install.Version : Packages.Registered.Find(package => package.Name == name)?.Version;
                if (version != null && Versions.Matches(version, entry.Get("expression").Text())) versionDefines.Add(entry.Get("define").Text());
            }

            if (string.IsNullOrEmpty(Name)) throw new FormatException("Required property 'name' not set");
            if (included.Length > 0 && excluded.Length > 0) throw new FormatException("Both 'excludePlatforms' and 'includePlatforms' are set.");
            var twice = Array.Find(References, r => Array.IndexOf(References, r) != Array.LastIndexOf(References, r));
            if (twice != null) throw new FormatException("Assembly has duplicate references: " + twice);
        }

        public bool EditorOnly => included.Length == 1 && included[0] == "Editor";
        public IEnumerable<string> VersionDefines => versionDefines;

        public bool Applies(bool player, List<string> defines)
        {
            var platform = player ? Target.AsmdefPlatform : "Editor";
            if (included.Length > 0 ? Array.IndexOf(included, platform) < 0 : Array.IndexOf(excluded, platform) >= 0) return false;
            bool Holds(string term) => term == "" || (term[0] == '!' ? !defines.Contains(term.Substring(1)) : defines.Contains(term));
            return Array.TrueForAll(constraints, constraint => Array.Exists(constraint.Split("||"), term => Holds(term.Trim())));
        }
    }
}
