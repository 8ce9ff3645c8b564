using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Newtonsoft.Json.Linq;

namespace UnityAgentBridge
{
    [BridgeCommand("Show a loaded type's members with their real signatures, and its pitfalls.", Group = "Code", ReadOnly = true,
        Examples = new[] { "describe-type Player", "describe-type AssetDatabase --members methods --limit 10" })]
    sealed class DescribeTypeCommand : Command
    {
        [Param("The type, with or without its namespace.", Required = true, Positional = true)]
        public string Name = null;

        [Param("Only this kind of member; may be repeated.")]
        public MemberKind[] Members = null;

        [Param("Only members whose name contains this.")]
        public string Filter = null;

        [Param("How many members.", Min = 1)]
        public int Limit = 60;

        [Param("Include the members of base types.")]
        public bool Inherited = false;

        [Param("Include private and internal members outside the project's own code too.")]
        public bool Private = false;

        public override Reply Run()
        {
            var search = new TypeSearch(Name);
            var found = search.Find();
            if (found.Count == 0)
                return Reply.Failure("no_such_type", $"No loaded type is named '{Name}'. " +
                    (Spelling.Offer(search.Suggestions()) ?? "If it is new, run `unity-bridge compile` first."));
            var type = found[0];
            var bases = new List<Type>();
            for (var level = type.BaseType; level != null && level != typeof(object); level = level.BaseType) bases.Add(level);
            var members = MembersOf(type).Concat(Inherited ? InheritedBy(type, bases) : Array.Empty<MemberInfo>()).ToList();

            var json = Reflected.Describe(type, new JObject { ["name"] = TypeNames.Full(type), ["assembly"] = LoadedCode.Of(type.Assembly).Name });
            json["bases"] = new JArray(bases.Select(TypeNames.Full));
            json["same_name"] = new JArray(found.Skip(1).Where(TypeSearch.IsUsable).Select(TypeNames.Full).Distinct().Take(10));
            json["total"] = members.Count;
            json["members"] = new JArray(members.Take(Limit).Select(member => Describe(member, type)));
            return Reply.Success(json);
        }

        IEnumerable<MemberInfo> InheritedBy(Type type, List<Type> bases) =>
            (type.IsInterface ? type.GetInterfaces() : bases.ToArray()).SelectMany(MembersOf).Where(member => member is not ConstructorInfo);

        /// <summary>Obsolete members come last, so a limit cuts them first. An enum's values keep their order.</summary>
        IEnumerable<MemberInfo> MembersOf(Type type) => (Reflected.Safely(() => type.GetMembers(Reflected.Declared)) ?? Array.Empty<MemberInfo>())
            .Where(member => Reflected.Safely(() => IsWanted(member)))
            .OrderBy(Reflected.IsObsolete)
            .ThenBy(Reflected.KindOf)
            .ThenBy(member => type.IsEnum ? "" : member.Name, StringComparer.OrdinalIgnoreCase)
            .ThenBy(member => member.MetadataToken);

        bool IsWanted(MemberInfo member) =>
            Reflected.IsWritten(member) && (Private || Reflected.IsUsable(member)) && Spelling.Contains(member.Name, Filter ?? "") &&
            (Members is not { Length: > 0 } || Members.Contains(Reflected.KindOf(member)));

        static JObject Describe(MemberInfo member, Type type)
        {
            var json = Reflected.Describe(member, new JObject { ["kind"] = Reflected.KindOf(member).ToString().ToLowerInvariant() });
            if (member.DeclaringType != type) json["from"] = TypeNames.Short(member.DeclaringType);
            return json;
        }
    }
}
