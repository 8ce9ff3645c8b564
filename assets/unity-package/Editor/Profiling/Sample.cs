using System.Collections.Generic;
using UnityEditor.Profiling;

namespace UnityAgentBridge
{
    /// <summary>One place in the Profiler's call tree, summed over the frames that were added.</summary>
    sealed class Sample
    {
        public readonly string Name, Path;
        public readonly Dictionary<string, Sample> Children = new Dictionary<string, Sample>();
        public double Total, Self, Calls, Bytes, Worst;

        public Sample(string name = null, Sample parent = null) => (Name, Path) = (name, parent?.Path == null ? name : parent.Path + "/" + name);

        /// <summary>Item ids hold only within one view, so frames are matched by name.</summary>
        public void AddChildren(HierarchyFrameDataView view, int id)
        {
            var ids = new List<int>();
            view.GetItemChildren(id, ids);
            foreach (var each in ids)
            {
                var name = view.GetItemName(each) ?? "";
                if (!Children.TryGetValue(name, out var child)) Children[name] = child = new Sample(name, this);
                var total = view.GetItemColumnDataAsDouble(each, HierarchyFrameDataView.columnTotalTime);
                child.Total += total;
                child.Worst = System.Math.Max(child.Worst, total);
                child.Self += view.GetItemColumnDataAsDouble(each, HierarchyFrameDataView.columnSelfTime);
                child.Calls += view.GetItemColumnDataAsDouble(each, HierarchyFrameDataView.columnCalls);
                child.Bytes += view.GetItemColumnDataAsDouble(each, HierarchyFrameDataView.columnGcMemory);
                child.AddChildren(view, each);
            }
        }

        /// <summary>The descendants that fit, without those that lie inside another that fits.</summary>
        public IEnumerable<Sample> Outermost(System.Func<Sample, bool> fits)
        {
            foreach (var child in Children.Values)
                foreach (var found in fits(child) ? new[] { child } : child.Outermost(fits))
                    yield return found;
        }

        public IEnumerable<Sample> Descendants()
        {
            foreach (var child in Children.Values)
            {
                yield return child;
                foreach (var below in child.Descendants()) yield return below;
            }
        }
    }
}
