using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Newtonsoft.Json.Linq;

namespace UnityAgentBridge
{
    [BridgeCommand("Find methods in the loaded code by a part of their name.", Group = "Code", ReadOnly = true,
        Examples = new[] { "find-method Damage", "find-method Refresh --namespace UnityEditor" })]
    sealed class FindMethodCommand : SlicedCommand
    {
        static readonly Dictionary<Type, (string Name, MethodInfo Method)[]> Known = new Dictionary<Type, (string, MethodInfo)[]>();

        [Param("A part of the name, or Type.Method.", Required = true, Positional = true)]
        public string Name = null;

        [Param("Only in this namespace and those below it.")]
        public string Namespace = null;

        [Param("How many methods. Exact names come first.", Min = 1)]
        public int Limit = 30;

        [Param("Include private and internal methods outside the project's own code too.")]
        public bool Private = false;

        [Param("Search .NET's own assemblies too, as naming a type or a namespace does.")]
        public bool System = false;

        string Qualified => Name.Split('(')[0];
        string Wanted => Qualified.Substring(Qualified.LastIndexOf('.') + 1).Split('<')[0].Trim();

        public override string Validate() => Wanted == "" ? "Give a part of the method's name. `describe-type` lists all methods of a type." : null;

        protected override IEnumerable<Reply> Work()
        {
            var (wanted, found) = (Wanted, new List<MethodInfo>());
            foreach (var type in Types())
            {
                foreach (var (name, method) in MethodsOf(type))
                    if (Spelling.Contains(name, wanted) && IsShown(method)) found.Add(method);
                yield return null;
            }
            yield return found.Count == 0 ? Missing() : Listing(found, wanted);
        }

        Reply Listing(List<MethodInfo> found, string wanted)
        {
            var best = found.OrderBy(method => !Spelling.Same(method.Name, wanted))
                .ThenBy(method => LoadedCode.Of(method.Module.Assembly).Origin)
                .ThenBy(method => method.DeclaringType.FullName, StringComparer.Ordinal)
                .ThenBy(method => method.Name, StringComparer.Ordinal);
            return Reply.Success(new JObject { ["total"] = found.Count, ["methods"] = new JArray(best.Take(Limit).Select(Describe)) });
        }

        IEnumerable<Type> Types()
        {
            var owner = Qualified.LastIndexOf('.') is > 0 and var dot ? new TypeSearch(Name.Substring(0, dot)) : null;
            return LoadedCode.All().Where(code => code.Origin != Origin.System || System || owner != null || Namespace != null)
                .SelectMany(code => code.Types)
                .Where(type => (Private || TypeSearch.IsUsable(type)) && owner?.Matches(type) != false && IsInNamespace(type));
        }

        bool IsInNamespace(Type type) => Namespace == null || (type.Namespace + ".").StartsWith(Namespace + ".", StringComparison.OrdinalIgnoreCase);

        bool IsShown(MethodInfo method) => Private || Reflected.IsUsable(method);

        static (string Name, MethodInfo Method)[] MethodsOf(Type type)
        {
            if (Known.TryGetValue(type, out var methods)) return methods;
            var declared = type.BaseType == typeof(MulticastDelegate) ? null : Reflected.Safely(() => type.GetMethods(Reflected.Declared));
            var written = Array.FindAll(declared ?? Array.Empty<MethodInfo>(), Reflected.IsWritten);
            return Known[type] = Array.ConvertAll(written, method => (method.Name, method));
        }

        Reply Missing()
        {
            var names = Types().SelectMany(MethodsOf).Where(pair => IsShown(pair.Method)).Select(pair => pair.Name);
            return Reply.Failure("no_such_method", $"No loaded method matches '{Name}'{(Namespace == null ? "" : " in " + Namespace)}. " +
                (Spelling.Offer(Spelling.Nearest(Wanted, names)) ?? "--private and --system widen the search."));
        }

        static JObject Describe(MethodInfo method)
        {
            var type = method.DeclaringType;
            var json = Reflected.Describe(method, new JObject { ["type"] = TypeNames.Full(type), ["assembly"] = LoadedCode.Of(type.Assembly).Name });
            if (json["obsolete"] == null && Reflected.IsObsolete(type)) json["obsolete"] = Reflected.Obsolete(type);
            return json;
        }
    }
}
