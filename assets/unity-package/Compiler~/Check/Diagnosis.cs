using System.Collections.Generic;
using System.IO;
using System.Linq;
using Microsoft.CodeAnalysis;

namespace UnityAgentBridge.Compiler
{
    /// <summary>
    /// The findings for one version of an assembly whose declarations are sound.
    /// The next version's are derived from them, by binding only the files that the difference can reach.
    /// </summary>
    sealed class Diagnosis
    {
        static readonly string[] UnusedMembers = { "CS0067", "CS0169", "CS0414", "CS0649" };

        public readonly Dictionary<string, SyntaxTree> Trees;
        public List<Finding> InDeclarations, InBodies;

        /// <summary>The warnings are those of a whole compile. The errors always are.</summary>
        public bool IsExact;

        readonly Dictionary<SyntaxTree, (Outline Before, Outline After)> edits = new();

        public Diagnosis(Compilation compilation) => Trees = compilation.SyntaxTrees.ToDictionary(tree => tree.FilePath);

        public Reach CompareWith(Diagnosis before)
        {
            var reach = new Reach { Everything = before == null };
            if (before == null) return reach;
            var staying = Trees.Values.Where(tree => before.Trees.GetValueOrDefault(tree.FilePath) is { } old &&
                (old == tree || old.GetText().ContentEquals(tree.GetText()))).ToHashSet();
            foreach (var gone in before.Trees.Values.Where(tree => !Trees.ContainsKey(tree.FilePath))) reach.AddFile(gone, staying);
            foreach (var tree in Trees.Values.Except(staying).TakeWhile(_ => !reach.Everything))
            {
                var (was, now) = edits[tree] = (before.Trees.TryGetValue(tree.FilePath, out var old) ? new Outline(old) : null, new Outline(tree));
                if (was == null) reach.AddFile(tree, staying);
                else reach.AddEdit(was, now);
            }
            return reach;
        }

        /// <summary>Whether a declaration uses a changed constant or type, and so changes for code that spells neither.</summary>
        public bool Spreads(Reach reach) => !reach.Everything && reach.Spreading.Count > 0 && Trees.Values.Any(tree =>
            edits.TryGetValue(tree, out var edit)
                // All that a new file declares is new, so its own names are all that can change.
                ? edit.Before != null && edit.After.Uses(reach.Spreading, edit.Before)
                : reach.Touches(tree.GetText().ToString()) && new Outline(tree).Uses(reach.Spreading));

        /// <summary>False if there is an error at which csc would stop.</summary>
        public bool Declare(Compilation compilation, Diagnosis before, Reach reach)
        {
            var diagnostics = reach.IsNone
                ? edits.Keys.SelectMany(tree => compilation.GetSemanticModel(tree).GetDeclarationDiagnostics()).ToList()
                : compilation.GetDeclarationDiagnostics().ToList();
            InDeclarations = Finding.From(diagnostics);
            if (reach.IsNone) InDeclarations.AddRange(Outside(edits.Keys, before.InDeclarations));
            return !Stops(diagnostics);
        }

        public static bool Stops(IEnumerable<Diagnostic> diagnostics) => diagnostics.Any(one => one.DefaultSeverity == DiagnosticSeverity.Error);

        /// <summary>False if only a whole compile can tell.</summary>
        public bool BindPart(Compilation compilation, Diagnosis before, Reach reach, Analysis analysis, bool exactly)
        {
            if (reach.Everything || !analysis.FailsFileByFile || (analysis.CanFail && reach.Declarations)) return false;
            if (before.InBodies.Exists(finding => finding.IsError && finding.Tree == "")) return false;
            var trees = Trees.Values.Where(tree => edits.ContainsKey(tree) || (reach.Declarations && reach.Touches(tree.GetText().ToString()))).ToList();
            if (trees.Count > 8 && trees.Count > Trees.Count / 2) return false;

            var unused = before.InBodies.FindAll(finding => UnusedMembers.Contains(finding.Code) && Trees.ContainsKey(finding.Tree));
            // The compiler does not look for unused members while there are errors.
            IsExact = before.IsExact && reach.IsNone && !analysis.HasAnalyzers && !before.InBodies.Exists(finding => finding.IsError) &&
                Outside(trees, unused).Count() == unused.Count && !edits.Values.Any(edit => Bodies.MayChangeUse(compilation, edit.Before, edit.After));
            if (exactly && !IsExact) return false;

            var bound = trees.AsParallel().Select(tree => Bind(compilation.GetSemanticModel(tree), before, reach)).ToList();
            if (bound.Contains(null)) return false;
            InBodies = Outside(trees, before.InBodies).Union(unused).Concat(bound.SelectMany(found => found)).ToList();
            InBodies.AddRange(Finding.From(analysis.InFiles(compilation, trees)));
            return true;
        }

        List<Finding> Bind(SemanticModel model, Diagnosis before, Reach reach)
        {
            var tree = model.SyntaxTree;
            var findings = Finding.From(model.GetMethodBodyDiagnostics());
            // With an error the verdict is sure, and every body of this file is looked at once it is fixed.
            if (findings.Exists(finding => finding.IsError)) return findings;
            var isEdited = edits.TryGetValue(tree, out var edit);
            var doubtful = (edit.After ?? new Outline(tree)).Bodies.AsEnumerable();
            if (!before.InBodies.Exists(finding => finding.IsError && finding.Tree == tree.FilePath))
            {
                if (!isEdited) doubtful = doubtful.Where(body => reach.Touches(body.ToString()));
                else if (reach.IsNone && edit.Before.Imports.SetEquals(edit.After.Imports))
                    doubtful = doubtful.Where((body, i) => !body.IsEquivalentTo(edit.Before.Bodies[i], topLevel: false));
            }
            return doubtful.Any(body => Bodies.MayFailLate(model, body)) ? null : findings;
        }

        public void BindAll(Compilation compilation, Recipe recipe, Analysis analysis, List<Finding> inSyntax)
        {
            var documentation = recipe.Arguments.DocumentationPath == null ? null : Stream.Null;
            var emitted = compilation.Emit(Stream.Null, xmlDocumentationStream: documentation).Diagnostics.AsEnumerable();
            if (analysis.HasAnalyzers)
            {
                emitted = analysis.Everything(compilation).Concat(emitted.Where(one => one.DefaultSeverity == DiagnosticSeverity.Error)).ToList();
                // A suppressor may have taken some away.
                InDeclarations = InDeclarations.Intersect(Finding.From(emitted)).ToList();
            }
            InBodies = Finding.From(emitted).Except(InDeclarations).Except(inSyntax).ToList();
            IsExact = true;
        }

        /// <summary>Lets go of the earlier version's syntax.</summary>
        public void Finish() => edits.Clear();

        IEnumerable<Finding> Outside(IEnumerable<SyntaxTree> trees, List<Finding> findings)
        {
            var paths = trees.Select(tree => tree.FilePath).ToHashSet();
            return findings.Where(finding => !paths.Contains(finding.Tree) && (finding.Tree == "" || Trees.ContainsKey(finding.Tree)));
        }
    }
}
