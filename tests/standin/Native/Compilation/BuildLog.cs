using System.Globalization;
using System.Text;

namespace StandIn
{
    /// <summary>What a build prints to the Editor log. With the Console's copy, each error appears three times.</summary>
    static class BuildLog
    {
        public static void Write(Build build, double milliseconds)
        {
            var total = build.Graph.Assemblies.Count * 3;
            var updated = 0;
            var text = new StringBuilder($"ExitCode: {(build.Succeeded ? 0 : 3)} Duration: {(int)milliseconds / 1000}s{(int)milliseconds % 1000}ms\n");
            void Step(string annotation) => text.Append($"[{++updated}/{total}  0s] {annotation}\n");

            foreach (var compile in build.Compiles)
            {
                if (compile.Ran) Step(compile.Annotation);
                if (compile.ExitCode != 0)
                {
                    text.Append($"##### CommandLine\n{compile.CommandLine}\n##### Contents of {compile.Stem}.rsp\n{compile.Response}\n");
                    text.Append($"##### Custom Environment Variables\nDOTNET_MULTILEVEL_LOOKUP=0\n##### ExitCode\n{compile.ExitCode}\n##### Output\n");
                }
                if (compile.Output != "") text.Append(compile.Output + "\n");
                if (compile.Copied) Step("CopyFiles " + compile.Assembly.OutputPath);
            }
            var seconds = (milliseconds / 1000).ToString("F2", CultureInfo.GetCultureInfo(Switches.Value("culture").Text() ?? ""));
            text.Append($"*** Tundra build {(build.Succeeded ? "success" : "failed")} ({seconds} seconds), {updated} items updated, {total} evaluated\n");
            foreach (var compile in build.Compiles.FindAll(compile => compile.ExitCode != 0))
            {
                text.Append($"## Script Compilation Error for: {compile.Annotation}\n## CmdLine: {compile.CommandLine}\n## Output:\n{compile.Output}\n\n");
            }
            EditorLog.Append(text.ToString());
        }
    }
}
