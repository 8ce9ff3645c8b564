using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace UnityAgentBridge
{
    /// <summary>The Test Framework's own list of runs. Its IsRunActive will not do: 1.1.33 sets that only on the command line.</summary>
    sealed class TestInternals
    {
        readonly Assembly runner;
        readonly FieldInfo runs, guid;
        readonly PropertyInfo holder;

        public TestInternals(Assembly runner)
        {
            this.runner = runner;
            runs = Reflect.Member<FieldInfo>("UnityEditor.TestTools.TestRunner.TestRun.TestJobDataHolder::TestRuns", runner);
            guid = Reflect.Member<FieldInfo>("UnityEditor.TestTools.TestRunner.TestRun.TestJobData::guid", runner);
            holder = runs?.DeclaringType.GetProperty("instance", BindingFlags.Public | BindingFlags.Static | BindingFlags.FlattenHierarchy);
        }

        IEnumerable<object> Jobs => ((IEnumerable)runs.GetValue(holder.GetValue(null))).Cast<object>();

        /// <summary>The ids of the runs that have not finished cleaning up, or null if this version hides them.</summary>
        public List<string> ActiveRuns() => holder == null || guid == null ? null : Jobs.Select(job => (string)guid.GetValue(job)).ToList();

        /// <summary>What the Cancel button of an EditMode run does. There is no public way before 1.4.</summary>
        public bool CancelEditModeRun(string id)
        {
            if (ActiveRuns()?.Contains(id) != true) return false;
            var field = Reflect.Member<FieldInfo>("UnityEditor.TestTools.TestRunner.TestRun.TestJobData::editModeRunner", runner);
            if (field?.GetValue(Jobs.First(job => (string)guid.GetValue(job) == id)) is not { } run) return false;
            Reflect.Member<MethodInfo>("UnityEditor.TestTools.TestRunner.EditModeRunner::OnRunCancel", runner)?.Invoke(run, null);
            return true;
        }
    }
}
