using System;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;
using Newtonsoft.Json.Linq;

namespace UnityAgentBridge
{
    enum MemberKind { Constructors, Fields, Properties, Events, Methods, Types }

    /// <summary>Facts about a member that reflection does not give directly.</summary>
    static class Reflected
    {
        public const BindingFlags Declared =
            BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;

        /// <summary>A plug-in may mention types of an assembly that is not there. Those parts give the default.</summary>
        public static T Safely<T>(Func<T> reflect)
        {
            try
            {
                return reflect();
            }
            catch (Exception error) when (error is TypeLoadException or IOException or BadImageFormatException or MissingMemberException)
            {
                return default;
            }
        }

        public static MemberKind KindOf(MemberInfo member) => member switch
        {
            ConstructorInfo => MemberKind.Constructors,
            FieldInfo => MemberKind.Fields,
            PropertyInfo => MemberKind.Properties,
            EventInfo => MemberKind.Events,
            MethodInfo => MemberKind.Methods,
            _ => MemberKind.Types,
        };

        /// <summary>Not an accessor, a backing field or the like.</summary>
        public static bool IsWritten(MemberInfo member) => member.Name.IndexOf('<') != 0 && member switch
        {
            MethodInfo method => !method.IsSpecialName || method.Name.StartsWith("op_", StringComparison.Ordinal),
            FieldInfo field => !field.IsSpecialName && (!field.IsPrivate || field.DeclaringType.GetEvent(field.Name, Declared) == null),
            ConstructorInfo constructor => !constructor.IsStatic,
            _ => true,
        };

        /// <summary>The member itself or, for a property or event, its most accessible accessor.</summary>
        public static MethodBase MethodOf(MemberInfo member) => member switch
        {
            PropertyInfo property => property.GetAccessors(true)
                .OrderBy(method => method.Attributes & MethodAttributes.MemberAccessMask).LastOrDefault(),
            EventInfo source => source.GetAddMethod(true),
            _ => member as MethodBase,
        };

        public static string Access(MemberInfo member) => member switch
        {
            Type type => type.IsPublic || type.IsNestedPublic ? "public" : type.IsNestedPrivate ? "private"
                : type.IsNestedFamily || type.IsNestedFamORAssem ? "protected" : "internal",
            FieldInfo field => Access((MethodAttributes)(field.Attributes & FieldAttributes.FieldAccessMask)),
            _ => Access((MethodOf(member)?.Attributes ?? 0) & MethodAttributes.MemberAccessMask),
        };

        // Fields and methods number their accessibility alike.
        static string Access(MethodAttributes access) => access switch
        {
            MethodAttributes.Public => "public",
            MethodAttributes.Family => "protected",
            MethodAttributes.FamORAssem => "protected internal",
            MethodAttributes.FamANDAssem => "private protected",
            MethodAttributes.Assembly => "internal",
            _ => "private",
        };

        /// <summary>In the project's own code everything counts; elsewhere, what other assemblies can use.</summary>
        public static bool IsUsable(MemberInfo member) =>
            Access(member) is "public" or "protected" or "protected internal" || LoadedCode.Of(member.Module.Assembly).Origin == Origin.Project;

        public static bool IsObsolete(MemberInfo member) => Safely(() => member.IsDefined(typeof(ObsoleteAttribute), false));

        /// <summary>Its signature and, if it is obsolete, why.</summary>
        public static JObject Describe(MemberInfo member, JObject json)
        {
            json["signature"] = Safely(() => Signatures.Of(member)) ?? $"{member.Name} (its signature needs an assembly that is missing)";
            if (IsObsolete(member)) json["obsolete"] = Obsolete(member);
            return json;
        }

        public static JObject Obsolete(MemberInfo member)
        {
            var attribute = (ObsoleteAttribute)member.GetCustomAttributes(typeof(ObsoleteAttribute), false)[0];
            var message = attribute.Message ?? "";
            // Unity's API Updater reads the first form: "(UnityUpgradable) -> [Assembly] * Name(*)".
            var upgrade = Regex.Match(message, @"\s*\(UnityUpgradable\)(?:\s*->\s*(?:\[[^\]]*\]\s*)?(?:\*\s+)?(.+?)(?:\(\*\))?\s*$)?");
            var advice = Regex.Match(message, @"\b[Uu]se [`'""]?([\w.]*\w(?:<\w+>)?)(?:\(\))?[`'""]? instead");
            var replacement = upgrade.Groups[1].Success ? upgrade.Groups[1].Value : advice.Success ? advice.Groups[1].Value : null;
            return new JObject
            {
                ["error"] = attribute.IsError,
                ["replacement"] = replacement,
                ["message"] = Words.Clip(message.Remove(upgrade.Index, upgrade.Length), 300),
            };
        }
    }
}
