using System.Linq;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEngine;

namespace UnityAgentBridge
{
    // Not MenuCommand, which is a class of Unity's.
    [BridgeCommand("Run an item of Unity's main menu, or list the items.", Name = "menu", Group = "Code", ReadOnlyIf = nameof(List),
        Examples = new[] { "menu \"Assets/Refresh\"", "menu --list refresh" })]
    sealed class MenuItemCommand : Command
    {
        const int MaxLogs = 20;

        [Param("The item, such as Assets/Refresh. With --list, words that its path must contain.", Positional = true)]
        public string Path = "";

        [Param("List the items instead.")]
        public bool List = false;

        [Param("How many items to list.", Min = 1)]
        public int Limit = 50;

        [Param("Allow an item that quits Unity, or can end another agent's Play Mode.")]
        public bool Force = false;

        readonly JArray logs = new JArray();
        int logged;
        string thrown;
        bool quits;

        public override string Validate() =>
            List ? null
            : Path.Trim() == "" ? "Name a menu item, such as \"Assets/Refresh\". `unity-bridge menu --list` shows them."
            : MenuItems.IsUnitysQuit(Path) && !Force ? $"{Path} would quit Unity. Pass --force if you mean that."
            : null;

        public override Reply Run() => List ? Listing() : Job.Request.IsVersion1 ? Refusals.NeedsInstance("menu") : Execute();

        Reply Listing()
        {
            if (MenuInternals.Paths() is not { } paths)
                return Reply.NotRun("unsupported", "This Unity version does not let the bridge list its menus. Running an item still works.");
            var words = Path.Split(' ');
            var found = paths.Where(path => words.All(word => Spelling.Contains(path, word))).Distinct().ToList();
            var items = found.Take(Limit).Select(path => new JObject { ["path"] = path, ["enabled"] = Menu.GetEnabled(path) });
            return Reply.Success(new JObject { ["total"] = found.Count, ["items"] = new JArray(items) });
        }

        Reply Execute()
        {
            // Asked first, because Unity answers a wrong path with an error in the user's Console.
            var paths = Menu.GetEnabled(Path) ? null : MenuInternals.Paths();
            if (paths != null && !paths.Contains(Path))
            {
                var leaf = Path.Substring(Path.LastIndexOf('/') + 1);
                var near = Spelling.Nearest(Path, paths).Concat(paths.Where(path => Spelling.Contains(path, leaf)));
                var hint = Spelling.Offer(near) ?? "`unity-bridge menu --list` shows them.";
                return Reply.Failure("no_such_item", $"There is no menu item '{Path}'. {hint}");
            }
            if (Refusal() is { } refusal) return refusal;
            bool ran;
            // Unity logs what an item throws, and still reports that it ran.
            Application.logMessageReceived += OnLog;
            try
            {
                ran = EditorApplication.ExecuteMenuItem(Path);
            }
            finally
            {
                Application.logMessageReceived -= OnLog;
            }
            if (thrown != null) return Reply.Failure("item_threw", $"{Path} threw {thrown}", Result());
            if (ran) return Reply.Success(Result());
            return Reply.Failure("disabled", $"{Path} is {(paths == null ? "missing or " : "")}disabled. It may need a selection, or another mode.");
        }

        Reply Refusal()
        {
            var hazards = MenuItems.HazardsOf(Path);
            quits = MenuItems.IsUnitysQuit(Path) || hazards is { QuitsUnity: true };
            if (Force) return null;
            if (quits) return Reply.NotRun("would_quit", $"{Path} can quit Unity without saving anything. Pass --force if you mean that.");
            var disturbs = PlayHolder.IsProtectedFrom(Job.Request) && (MenuItems.EndsPlay(Path) || hazards is { EndsPlay: true });
            return disturbs ? PlayHolder.MightEnd(Path) : null;
        }

        /// <summary>Unity may quit inside the call, and then the item has done what was asked.</summary>
        internal override Reply Aborted(Reply reply) => quits ? Reply.Success(Result()) : reply;

        void OnLog(string message, string stack, LogType type)
        {
            message = Words.Clip(message ?? "", 2000);
            if (type == LogType.Exception) thrown ??= message;
            if (logged++ < MaxLogs) logs.Add(new JObject { ["type"] = ConsoleCapture.Name(type), ["message"] = message });
        }

        JObject Result() => new JObject { ["path"] = Path, ["settled"] = EditorState.Settled, ["log_count"] = logged, ["logs"] = logs };
    }
}
