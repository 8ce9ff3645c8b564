using System.Collections.Generic;

namespace StandIn
{
    /// <summary>The package manager: when it resolves, and what it tells scripts.</summary>
    static class Packages
    {
        static string resolvedInputs;
        static double resolveAt = double.PositiveInfinity;
        static volatile object[] unannounced;

        public static List<Package> Registered = new List<Package>();

        public static bool Busy => !double.IsInfinity(resolveAt) || unannounced != null || PackageOperations.Busy;

        public static void RequestResolve() => resolveAt = Host.Now + Switches.Number("resolve_ms");

        /// <summary>At launch the Editor carries on with whatever did resolve.</summary>
        public static void ResolveAtLaunch() => Register(Resolve().Found);

        public static void ResolveIfEdited()
        {
            if (Inputs() != resolvedInputs) ResolveNow();
        }

        public static void Tick()
        {
            PackageOperations.Tick();
            if (Host.Now >= resolveAt && !Holds.Stops("resolve"))
            {
                ResolveNow();
                if (Host.Now >= resolveAt) resolveAt = double.PositiveInfinity;
            }
            else if (unannounced != null && !Pipeline.Busy && !Reloads.Busy) Announce();
        }

        public static void ResolveNow()
        {
            var resolver = Resolve();
            if (resolver.Errors.Count > 0) return;
            List<Package> before = Registered, after = resolver.Found;
            var change = new object[] { Absent(after, before), Absent(before, after), Altered(before, after), Altered(after, before) };
            if (System.Array.TrueForAll(change, part => ((List<object>)part).Count == 0))
            {
                Register(after);
                return;
            }
            ScriptDomain.Raise("registeringPackages", change);
            Register(after);
            unannounced = change;
            AssetImporter.ImportPackages();
            if (!Switches.On("registered_after_reload")) Announce();
        }

        static void Announce()
        {
            var change = unannounced;
            unannounced = null;
            ScriptDomain.Raise("registeredPackages", change);
        }

        static List<object> Absent(List<Package> these, List<Package> from) =>
            these.FindAll(a => !from.Exists(b => a.Name == b.Name)).ConvertAll(a => a.Describe());

        static List<object> Altered(List<Package> these, List<Package> from) =>
            these.FindAll(a => from.Exists(b => a.Name == b.Name && a.Identity != b.Identity)).ConvertAll(a => a.Describe());

        static PackageResolver Resolve()
        {
            Stats.Resolves++;
            resolvedInputs = Inputs();
            var resolver = new PackageResolver();
            ConsoleRows.Remove("packages");
            if (resolver.Errors.Count == 0) WriteLock(resolver.Found);
            else
            {
                var details = string.Join("\n    ", resolver.Errors);
                var heading = details.StartsWith($"The file [{PackageResolver.Manifest}]")
                    ? "Failed to resolve packages: "
                    : "An error occurred while resolving packages:\n  Project has invalid dependencies:\n    ";
                ConsoleRows.Log(LogKind.Error, heading + details, "packages");
            }
            return resolver;
        }

        static void Register(List<Package> packages)
        {
            Registered = packages;
            EditorLog.Write($"[Package Manager] Registered {packages.Count} packages:");
            packages.ForEach(package => EditorLog.Write($"    {package.Id} (location: {System.IO.Path.GetFullPath(package.Folder)})"));
        }

        static void WriteLock(List<Package> packages)
        {
            var entries = new Map();
            foreach (var package in packages)
            {
                var source = new[] { "", "registry", "builtin", "embedded", "local" }[(int)package.Source];
                var resolved = source == "registry" ? package.Version : package.Requested;
                entries[package.Name] = new Map { ["version"] = resolved, ["depth"] = package.Depth, ["source"] = source, ["dependencies"] = package.Dependencies };
            }
            Files.Write("Packages/packages-lock.json", Json.Write(new Map { ["dependencies"] = entries }) + "\n");
        }

        static string Inputs()
        {
            var embedded = PackageResolver.EmbeddedFolders().ConvertAll(folder => folder + Files.Read(folder + "/package.json"));
            return Files.Read(PackageResolver.Manifest) + string.Concat(embedded);
        }
    }
}
