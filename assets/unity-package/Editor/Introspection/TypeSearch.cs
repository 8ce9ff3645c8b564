using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace UnityAgentBridge
{
    /// <summary>Finds a type by any tail of its full name, spelled as in C# or as reflection does.</summary>
    sealed class TypeSearch
    {
        static readonly Type[] WithKeywords =
        {
            typeof(bool), typeof(byte), typeof(sbyte), typeof(char), typeof(short), typeof(ushort), typeof(int), typeof(uint), typeof(long),
            typeof(ulong), typeof(float), typeof(double), typeof(decimal), typeof(string), typeof(object),
        };

        readonly string wanted, leaf;
        readonly int arity;

        public TypeSearch(string name)
        {
            name = Array.Find(WithKeywords, type => TypeNames.Short(type) == name)?.FullName ?? name.Trim();
            // Inner brackets first, so that only the outer list's commas are counted.
            for (string before = null; name != before;)
                name = Regex.Replace(before = name, "<[^<>]*>", arguments => "`" + (arguments.Value.Count(c => c == ',') + 1));
            arity = int.TryParse(Regex.Match(name, @"`(\d+)$").Groups[1].Value, out var number) ? number : 0;
            wanted = Dotted(name);
            leaf = wanted.Substring(wanted.LastIndexOf('.') + 1);
        }

        static string Dotted(string name) => Regex.Replace(name, @"`\d+", "").Replace('+', '.');

        static string Bare(Type type) => type.Name.IndexOf('`') is > 0 and var tick ? type.Name.Substring(0, tick) : type.Name;

        static IEnumerable<Type> Everything => LoadedCode.All().SelectMany(code => code.Types);

        public bool Matches(Type type) =>
            Spelling.Same(Bare(type), leaf) && ("." + Dotted(type.FullName)).EndsWith("." + wanted, StringComparison.OrdinalIgnoreCase);

        /// <summary>Every match, the likeliest first.</summary>
        public List<Type> Find() => Everything.Where(Matches)
            .OrderBy(type => Bare(type) != leaf)
            .ThenBy(type => !IsUsable(type))
            .ThenBy(type => Dotted(type.FullName) != wanted)
            .ThenBy(type => type.IsNested)
            .ThenBy(type => Arity(type) != arity)
            .ThenBy(type => LoadedCode.Of(type.Assembly).Origin)
            .ThenBy(type => type.FullName.Length)
            .ToList();

        static int Arity(Type type) => type.Name.IndexOf('`') is > 0 and var tick && int.TryParse(type.Name.Substring(tick + 1), out var n) ? n : 0;

        public static bool IsUsable(Type type) => type.IsVisible || LoadedCode.Of(type.Assembly).Origin == Origin.Project;

        public IEnumerable<string> Suggestions()
        {
            var byName = Everything.Where(IsUsable).ToLookup(Bare);
            var names = byName.Select(same => same.Key);
            return Spelling.Nearest(leaf, names).Concat(names.Where(name => Spelling.Contains(name, leaf)))
                .Select(name => TypeNames.Full(byName[name].First()));
        }
    }
}
