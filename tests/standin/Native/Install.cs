using System.IO;

namespace StandIn
{
    /// <summary>The version profile, which install.py writes beside the executable.</summary>
    static class Install
    {
        public static readonly string Executable = Files.Slashes(typeof(Install).Assembly.Location);
        public static readonly string Contents = Files.Parent(Executable) + "/Data";

        static readonly object profile = Json.Parse(File.ReadAllText(Files.Parent(Executable) + "/profile.json"));

        public static readonly string Version = profile.Get("version").Text();
        public static readonly string Platform = profile.Get("platform").Text();
        public static readonly string[] Defines = profile.Get("defines").Texts();
        public static readonly string Dotnet = Contents + "/" + profile.Get("dotnet").Text();
        public static readonly string Roslyn = Contents + "/" + profile.Get("roslyn").Text();
        public static readonly string[] StandardReferences = Paths("standard_references");
        public static readonly string[] FrameworkReferences = Paths("framework_references");

        public static readonly string Managed = Contents + "/Managed/UnityEngine";
        public static readonly string EngineAssembly = Managed + "/UnityEngine.CoreModule.dll";
        public static readonly string EditorAssembly = Managed + "/UnityEditor.CoreModule.dll";

        /// <summary>The optional engine module that a built-in package switches on, or null.</summary>
        public static string Module(string package) => profile.Get("modules").Get(package) is string file ? Managed + "/" + file : null;

        public static bool AtLeast(string version) => Versions.Compare(Version, version) >= 0;

        static string[] Paths(string key) => System.Array.ConvertAll(profile.Get(key).Texts(), path => Contents + "/" + path);
    }
}
