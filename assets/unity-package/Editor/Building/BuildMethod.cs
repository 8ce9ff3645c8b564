using System;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Threading.Tasks;

namespace UnityAgentBridge
{
    /// <summary>The project's own build method, of the kind that Unity's -executeMethod takes.</summary>
    static class BuildMethod
    {
        const BindingFlags Statics = BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic;

        /// <summary>Null if `method` is the one to call, and otherwise the command's answer.</summary>
        public static Reply Find(string name, Request request, bool allowExit, out MethodInfo method)
        {
            var (typeName, member) = (name.Substring(0, name.LastIndexOf('.')), name.Substring(name.LastIndexOf('.') + 1));
            var search = new TypeSearch(typeName);
            var types = search.Find();
            var callable = types.SelectMany(type => type.GetMethods(Statics))
                .Where(each => each.GetParameters().Length == 0 && !each.ContainsGenericParameters && !each.IsSpecialName).ToList();
            var found = callable.FindAll(each => each.Name == member);
            if (found.FindAll(each => FullName(each) == name) is { Count: > 0 } whole) found = whole;
            method = found.FirstOrDefault();
            if (found.Count > 1)
                return Reply.Failure("ambiguous_method", $"{name} fits {string.Join(", ", found.Take(8).Select(FullName))}. Give the whole name.");
            if (method == null)
            {
                var near = types.Count == 0
                    ? search.Suggestions()
                    : callable.Select(each => each.Name).OrderBy(each => !Spelling.Nearest(member, new[] { each }).Any());
                var lacks = types.Count == 0 ? $"There is no type '{typeName}'" : $"{typeName} has no static method '{member}' without parameters";
                return Reply.Failure("no_such_method", $"{lacks}. {Spelling.Offer(near) ?? "`unity-bridge find-method` searches the loaded code."}");
            }
            if (request.IsVersion1 && LoadedCode.Of(method.DeclaringType.Assembly).Origin != Origin.Project)
                return Refusals.NeedsInstance("A method outside the project's own assemblies");
            if (typeof(Task).IsAssignableFrom(method.ReturnType) || method.IsDefined(typeof(AsyncStateMachineAttribute), false))
                return Reply.NotRun("async_method",
                    $"{name} is async, so it would return before its build has ended. Give a method that waits for it.");
            return !allowExit && new Hazards(method).QuitsUnity
                ? Reply.NotRun("would_quit", $"{name} calls EditorApplication.Exit, which would close this Editor. " +
                    "Put that call under `if (Application.isBatchMode)`, or pass --allow-exit.")
                : null;
        }

        static string FullName(MethodInfo method) => $"{method.DeclaringType.FullName.Replace('+', '.')}.{method.Name}";
    }
}
