using System.Reflection;
using System.Threading.Tasks;
using Newtonsoft.Json.Linq;

namespace UnityAgentBridge
{
    /// <summary>A snippet that is asked again and again whether something is true.</summary>
    sealed class Condition
    {
        readonly SnippetBuild build;
        object value;
        string thrown;

        public Condition(string code, string usings) => build = new SnippetBuild { Code = code, Usings = usings };

        public bool Compiled => build.Entry != null;

        /// <summary>Unity's own test for an object, which a destroyed one fails.</summary>
        public bool Holds => value is true || (value is UnityEngine.Object thing && thing != null);

        /// <summary>What the last check gave, for a message.</summary>
        public string Last => thrown != null ? $"threw {thrown}" : $"gave {(value is bool ? "false" : "null")}";

        /// <summary>Null once <see cref="Holds"/> is up to date, and until then what the command answers.</summary>
        public Reply Check(Command owner)
        {
            if (!Compiled && build.Step(owner, "A condition should only look.") is { } early) return early;
            owner.Report("waiting");
            if (typeof(Task).IsAssignableFrom(build.Entry.ReturnType)) return Unfit("awaits");
            try
            {
                (value, thrown) = (build.Entry.Invoke(null, null), null);
            }
            catch (TargetInvocationException error)
            {
                // What the condition looks at may not exist yet.
                (value, thrown) = (null, Words.Clip($"{error.InnerException.GetType().Name}: {error.InnerException.Message}", 1000));
            }
            if (build.Entry.ReturnType == typeof(void) || typeof(void).Equals(value)) return Unfit("gives no value");
            return value is null or bool or UnityEngine.Object ? null : Unfit($"gives a {TypeNames.Short(value.GetType())}");
        }

        public void AddTo(JObject result)
        {
            if (thrown != null) result["threw"] = thrown;
            else result["value"] = Values.ToJson(value, 1);
        }

        public void Cancel() => build.Cancel();

        static Reply Unfit(string fault) =>
            Reply.Failure("not_a_condition", $"The condition {fault}. It must give true or false, or a Unity object that is to exist.");
    }
}
