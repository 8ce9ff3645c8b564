using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;
using UnityEditorInternal;

namespace UnityAgentBridge
{
    [BridgeCommand("Show where recorded frames spent their time, with calls and allocations, as a mean for one frame.", Group = "Run",
        ReadOnly = true)]
    sealed class ProfilerHierarchyCommand : Command
    {
        public enum Order { Total, Self, Calls }

        const int MaxRows = 20000;
        const double Budget = 0.02;

        [Param("How many levels to show; 0 for all.", Min = 0)]
        public int Depth = 4;

        [Param("Start at the samples whose name contains this.")]
        public string Root = null;

        [Param("Show what lies under this sample: its whole name, or a path such as PlayerLoop/BehaviourUpdate.")]
        public string Parent = null;

        [Param("Average the newest so many frames (1).", Min = 1)]
        public int? Frames = null;

        [Param("The first frame to average (the oldest held). `profiler status` gives the range.", Min = 0)]
        public int? From = null;

        [Param("The last frame to average (the newest).", Min = 0)]
        public int? To = null;

        [Param("Leave out samples whose total is under so many milliseconds.", Min = 0)]
        public double Min = 0;

        [Param("The order among siblings, largest first.")]
        public Order Sort = Order.Total;

        [Param("A thread's name, a part of it, or its index (the main thread).")]
        public string Thread = null;

        // None is saved: after a reload the reading starts again.
        readonly Sample tree = new Sample();
        readonly JArray rows = new JArray();
        string thread;
        int first, last, next, read, rowCount, deeper;
        double frameTime;

        public override string Validate() =>
            Frames != null && (From ?? To) != null ? "Give either --frames, or --from and --to." :
            From > To ? "--from must not be after --to." : null;

        public override Reply Run()
        {
            if (thread == null && (ChooseFrames() ?? ChooseThread()) is { } failure) return failure;
            // Oldest first, since a running Profiler drops those.
            for (var until = Clock.Now + Budget; next <= last; next++)
            {
                if (Clock.Now > until) return Reply.Pending;
                Read(next);
            }
            return read > 0 ? Answer() : Reply.Failure("no_frames", "The Profiler dropped those frames. Run `profiler disable` first.");
        }

        Reply ChooseFrames()
        {
            if (ProfilerFrames.Count == 0)
                return Reply.Failure("no_frames", "The Profiler holds no frames. Run `profiler enable`, `play` and `wait-for --frames 60` first.");
            var (oldest, newest) = (ProfilerDriver.firstFrameIndex, ProfilerDriver.lastFrameIndex);
            last = To ?? newest;
            next = first = From ?? (To != null ? oldest : Math.Max(oldest, newest - (Frames ?? 1) + 1));
            return first >= oldest && first <= last && last <= newest ? null :
                Reply.Failure("no_frames", $"The Profiler holds only frames {oldest} to {newest}. Choose --from and --to among those.");
        }

        Reply ChooseThread()
        {
            var threads = ProfilerFrames.Threads(last);
            var found = ProfilerFrames.Matching(threads, Thread ?? "0");
            if (found.Count == 1) thread = found[0];
            return thread != null ? null : Reply.Failure("no_such_thread",
                $"'{Words.Clip(Thread ?? "0", 100)}' fits {Words.Count(found.Count, "thread")} of frame {last}. " +
                $"Give one of: {string.Join(", ", found.Count > 0 ? found : threads)}.");
        }

        void Read(int frame)
        {
            var index = Thread == null ? 0 : ProfilerFrames.Threads(frame).IndexOf(thread);
            if (index < 0) return;
            using var view = ProfilerFrames.Open(frame, index);
            if (view is not { valid: true }) return;
            tree.AddChildren(view, view.GetRootItemID());
            frameTime += view.frameTimeMs;
            read++;
        }

        Reply Answer()
        {
            var top = tree;
            if (Parent != null)
            {
                var found = tree.Descendants().Where(each => ("/" + each.Path).EndsWith("/" + Parent, StringComparison.Ordinal)).ToList();
                if (found.Count == 0) return NoSample(Parent, tree);
                top = found.Find(each => each.Path == Parent) ?? (found.Count == 1 ? found[0] : null);
                if (top == null)
                    return Reply.Failure("ambiguous_sample", $"'{Words.Clip(Parent, 100)}' fits {found.Count} samples. " +
                        $"Give a longer path, such as {string.Join(" or ", found.Take(4).Select(each => each.Path))}.");
            }
            var roots = top.Outermost(each => Root == null || Spelling.Contains(each.Name, Root)).ToList();
            if (Root != null && roots.Count == 0) return NoSample(Root, top);
            AddRows(roots, 0);
            return Reply.Success(new JObject
            {
                ["thread"] = thread,
                ["from"] = first,
                ["to"] = last,
                ["frames"] = read,
                ["frame_ms"] = Mean(frameTime),
                ["parent"] = top.Path,
                ["row_count"] = rowCount,
                ["deeper"] = deeper,
                ["rows"] = rows,
            });
        }

        void AddRows(IEnumerable<Sample> samples, int depth)
        {
            var shown = samples.Where(each => each.Total / read >= Min);
            foreach (var sample in shown.OrderByDescending(each => Sort == Order.Total ? each.Total : Sort == Order.Self ? each.Self : each.Calls))
            {
                if (Depth > 0 && depth >= Depth) deeper++;
                else if (++rowCount <= MaxRows)
                    rows.Add(new JObject
                    {
                        // The same name can start several of --root's trees.
                        ["name"] = depth == 0 && Root != null ? sample.Path : sample.Name,
                        ["depth"] = depth,
                        ["total_ms"] = Mean(sample.Total),
                        ["self_ms"] = Mean(sample.Self),
                        ["max_ms"] = Math.Round(sample.Worst, 3),
                        ["calls"] = Mean(sample.Calls),
                        ["gc_bytes"] = Mean(sample.Bytes),
                    });
                AddRows(sample.Children.Values, depth + 1);
            }
        }

        double Mean(double sum) => Math.Round(sum / read, 3);

        Reply NoSample(string wanted, Sample under)
        {
            var names = under.Descendants().Select(each => each.Name).ToList();
            var near = Spelling.Nearest(wanted, names).Concat(names.Where(name => Spelling.Contains(name, wanted)));
            return Reply.Failure("no_such_sample", $"Frames {first} to {last} of {thread} have no sample '{Words.Clip(wanted, 100)}'. " +
                (Spelling.Offer(near) ?? "Try more --frames, or list the samples with --depth 0."));
        }
    }
}
