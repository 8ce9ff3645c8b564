using System;
using System.Collections.Generic;
using System.Globalization;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEditor.Profiling;
using UnityEditorInternal;

namespace UnityAgentBridge
{
    /// <summary>The frames that Unity's Profiler holds.</summary>
    static class ProfilerFrames
    {
        public static int Count => ProfilerDriver.lastFrameIndex < 0 ? 0 : ProfilerDriver.lastFrameIndex - ProfilerDriver.firstFrameIndex + 1;

        public static Reply Status() => Reply.Success(new JObject
        {
            ["enabled"] = ProfilerDriver.enabled,
            ["editor"] = ProfilerDriver.profileEditor,
            ["deep"] = ProfilerDriver.deepProfiling,
            ["playing"] = EditorApplication.isPlaying && !EditorApplication.isPaused,
            ["frames"] = Count,
            ["first"] = Count > 0 ? ProfilerDriver.firstFrameIndex : (int?)null,
            ["last"] = Count > 0 ? ProfilerDriver.lastFrameIndex : (int?)null,
        });

        /// <summary>The caller disposes of the view, which is not valid if the frame or thread is missing.</summary>
        public static HierarchyFrameDataView Open(int frame, int thread) => ProfilerDriver.GetHierarchyFrameDataView(
            frame, thread, HierarchyFrameDataView.ViewModes.MergeSamplesWithTheSameName, HierarchyFrameDataView.columnDontSort, false);

        /// <summary>Names by index, such as "Main Thread" or "Job.Worker 0". An index can differ from frame to frame.</summary>
        public static List<string> Threads(int frame)
        {
            var names = new List<string>();
            while (true)
            {
                using var view = ProfilerDriver.GetRawFrameDataView(frame, names.Count);
                if (view is not { valid: true }) return names;
                names.Add(string.IsNullOrEmpty(view.threadGroupName) ? view.threadName : view.threadGroupName + "." + view.threadName);
            }
        }

        /// <summary>The names that an index, a whole name or a part of one stands for.</summary>
        public static List<string> Matching(List<string> threads, string wanted)
        {
            if (int.TryParse(wanted, NumberStyles.None, CultureInfo.InvariantCulture, out var index))
                return threads.GetRange(Math.Min(index, threads.Count), index < threads.Count ? 1 : 0);
            return threads.Find(name => Spelling.Same(name, wanted)) is { } whole
                ? new List<string> { whole } : threads.FindAll(name => Spelling.Contains(name, wanted));
        }
    }
}
