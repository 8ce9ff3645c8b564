using System;
using System.Collections.Generic;
using System.Linq;
using StandIn;
using UnityEditor.Profiling;

namespace UnityEditorInternal
{
    public static class ProfilerDriver
    {
        public static bool enabled { get => Native.Main("get_enabled").Profiling; set => Native.Main("set_enabled").Profiling = value; }
        public static bool profileEditor { get => Native.Main("get_profileEditor").ProfilesEditor; set => Native.Main("set_profileEditor").ProfilesEditor = value; }
        public static bool deepProfiling => false;
        public static int firstFrameIndex => Native.Call("get_firstFrameIndex", "profiler_range").At(0).Int();
        public static int lastFrameIndex => Native.Call("get_lastFrameIndex", "profiler_range").At(1).Int();

        public static void ClearAllFrames() => Native.Call("ClearAllFrames", "profiler_clear");
        public static RawFrameDataView GetRawFrameDataView(int frameIndex, int threadIndex) => new RawFrameDataView(frameIndex, threadIndex);

        public static HierarchyFrameDataView GetHierarchyFrameDataView(
            int frameIndex, int threadIndex, HierarchyFrameDataView.ViewModes viewMode, int sortColumn, bool sortAscending) =>
            new HierarchyFrameDataView(frameIndex, threadIndex);
    }
}

namespace UnityEditor
{
    public sealed class ProfilerWindow : EditorWindow
    {
        bool m_Recording;

        internal ProfilerWindow() { }

        internal void SetRecordingEnabled(bool profilerEnabled) => UnityEditorInternal.ProfilerDriver.enabled = m_Recording = profilerEnabled;

        void OnFocus() => UnityEditorInternal.ProfilerDriver.enabled = m_Recording;
    }
}

namespace UnityEditor.Profiling
{
    public abstract class FrameDataView : IDisposable
    {
        static readonly string[] Threads = { "Main Thread", "Render Thread" };

        readonly int thread;
        object frame;

        internal FrameDataView(int frameIndex, int threadIndex)
        {
            thread = threadIndex;
            if (thread < Threads.Length && Native.Call("FrameDataView", "profiler_frame", frameIndex) is string text) frame = Json.Parse(text);
        }

        public bool valid => frame != null;
        public string threadName => Threads[Checked(thread)];
        public string threadGroupName => Checked("");
        public float frameTimeMs => (float)(double)Checked(frame).At(0);

        internal object Samples => Checked(frame).At(1).At(thread);

        public void Dispose() => frame = null;

        internal T Checked<T>(T value) => valid ? value : throw new InvalidOperationException("The frame data view is not valid.");
    }

    public class RawFrameDataView : FrameDataView
    {
        internal RawFrameDataView(int frameIndex, int threadIndex) : base(frameIndex, threadIndex) { }
    }

    public class HierarchyFrameDataView : FrameDataView
    {
        [Flags]
        public enum ViewModes { Default = 0, MergeSamplesWithTheSameName = 1 }

        public const int columnDontSort = -1, columnCalls = 3, columnGcMemory = 4, columnTotalTime = 5, columnSelfTime = 6;

        // Each is a name, milliseconds, calls, bytes and children. An id is a place here, so it holds only within this view.
        readonly List<object> items = new List<object> { null };

        internal HierarchyFrameDataView(int frameIndex, int threadIndex) : base(frameIndex, threadIndex) { }

        public int GetRootItemID() => Checked(0);
        public string GetItemName(int id) => Checked(items)[id].At(0).Text();

        public void GetItemChildren(int id, List<int> outChildren)
        {
            outChildren.Clear();
            foreach (var child in (id == 0 ? Samples : Checked(items)[id].At(4)).Items())
            {
                outChildren.Add(items.Count);
                items.Add(child);
            }
        }

        public double GetItemColumnDataAsDouble(int id, int column) => column switch
        {
            columnTotalTime => (double)Checked(items)[id].At(1),
            columnSelfTime => (double)Checked(items)[id].At(1) - items[id].At(4).Items().Sum(child => (double)child.At(1)),
            columnCalls => (double)Checked(items)[id].At(2),
            columnGcMemory => (double)Checked(items)[id].At(3),
            _ => throw new NotSupportedException($"The stand-in has no column {column}."),
        };
    }
}
