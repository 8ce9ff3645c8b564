using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.Emit;
using Microsoft.CodeAnalysis.Text;

namespace UnityAgentBridge.Compiler
{
    /// <summary>What an assembly's dependents compile against, and how it differs from the version before.</summary>
    sealed record Surface(PortableExecutableReference Reference, PortableExecutableReference Before = null, Reach Change = null);

    /// <summary>One assembly, kept in memory between checks for as long as its options stay the same.</summary>
    sealed class Unit
    {
        static readonly EmitOptions SignaturesOnly = new(metadataOnly: true, includePrivateMembers: false);

        public readonly Recipe Recipe;
        readonly string name;
        readonly Analysis analysis;
        Dictionary<string, (string Text, SyntaxTree Tree)> parsed = new();
        PortableExecutableReference[] referenced = { }, diagnosedAgainst = { };
        Compilation written, generated;
        Diagnosis diagnosis;
        Surface surface;
        ulong surfaceHash;
        Reach sinceSurface = new();

        public Unit(string name, Recipe recipe, FileCache<string> digests)
        {
            (this.name, Recipe) = (name, recipe);
            analysis = new Analysis(recipe, digests);
            written = CSharpCompilation.Create(name, options: recipe.Options);
        }

        public List<Finding> Findings { get; private set; }

        public bool IsExact { get; private set; }

        /// <summary>True if it had to compile anything.</summary>
        /// <param name="references">In the recipe's order, with null for an assembly that no longer has scripts.</param>
        public bool Check(List<(string Path, string Text)> sources, Surface[] references, bool exactly)
        {
            var before = written;
            Parse(sources);
            Refer(references);
            if (written == before && Findings != null && (IsExact || !exactly)) return false;
            // If this throws, the old findings must not pass for the new text's.
            Findings = null;
            Findings = Diagnose(references, exactly || Recipe.Escalates).Distinct().ToList();
            return true;
        }

        /// <summary>Only for an assembly without errors. The same object for as long as dependents would see the same.</summary>
        public Surface Surface()
        {
            if (surface != null && sinceSurface.IsNone) return surface;
            var image = new MemoryStream();
            if (generated.Emit(image, options: SignaturesOnly) is { Success: false } failed)
                throw new CannotTell("no_reference", $"{name} gives no reference assembly ({failed.Diagnostics.Last()}). Use `unity-bridge compile`.");
            var bytes = image.ToArray();
            var hash = Digest.Of(bytes);
            if (surface == null || hash != surfaceHash) surface = new Surface(MetadataReference.CreateFromImage(bytes), surface?.Reference, sinceSurface);
            (surfaceHash, sinceSurface) = (hash, new Reach());
            return surface;
        }

        void Parse(List<(string Path, string Text)> sources)
        {
            var changed = sources.FindAll(source => !parsed.TryGetValue(source.Path, out var known) || known.Text != source.Text);
            if (changed.Count == 0 && sources.Count == parsed.Count) return;
            var trees = new SyntaxTree[changed.Count];
            System.Threading.Tasks.Parallel.For(0, trees.Length, i =>
                trees[i] = CSharpSyntaxTree.ParseText(SourceText.From(changed[i].Text, Encoding.UTF8), Recipe.Arguments.ParseOptions, changed[i].Path));
            var sameFiles = sources.Count == parsed.Count && changed.TrueForAll(source => parsed.ContainsKey(source.Path));
            for (var i = 0; i < trees.Length; i++)
            {
                if (sameFiles) written = written.ReplaceSyntaxTree(parsed[changed[i].Path].Tree, trees[i]);
                parsed[changed[i].Path] = (changed[i].Text, trees[i]);
            }
            if (sameFiles) return;
            parsed = sources.ToDictionary(source => source.Path, source => parsed[source.Path]);
            written = written.RemoveAllSyntaxTrees().AddSyntaxTrees(sources.Select(source => parsed[source.Path].Tree));
        }

        void Refer(Surface[] references)
        {
            var now = references.Select(one => one?.Reference).ToArray();
            if (now.SequenceEqual(referenced)) return;
            referenced = now;
            written = written.WithReferences(now.Select((one, i) => one?.WithProperties(Recipe.References[i].Properties)).Where(one => one != null));
        }

        /// <summary>In csc's stages, each of which ends the compile if it finds an error.</summary>
        List<Finding> Diagnose(Surface[] references, bool exactly)
        {
            IsExact = true;
            var syntax = Recipe.Arguments.Errors.Where(error => error.Id != "CS2008").Concat(written.GetParseDiagnostics()).ToList();
            var findings = Finding.From(syntax);
            if (Diagnosis.Stops(syntax)) return findings;
            generated = analysis.Generate(written, findings);
            if (generated != written) findings.AddRange(Finding.From(generated.GetParseDiagnostics()));

            var next = new Diagnosis(generated);
            var own = next.CompareWith(diagnosis);
            var reach = Upstream(references);
            reach.Add(own);
            reach.Everything |= next.Spreads(reach);
            if (!next.Declare(generated, diagnosis, reach)) return findings.Concat(next.InDeclarations).ToList();
            if (!next.BindPart(generated, diagnosis, reach, analysis, exactly)) next.BindAll(generated, Recipe, analysis, findings);
            next.Finish();

            // Our own signatures can hold another assembly's constants and types, but not its plain members.
            own.Everything |= reach.Everything;
            sinceSurface.Add(own);
            (diagnosis, diagnosedAgainst, IsExact) = (next, referenced, next.IsExact);
            return findings.Concat(next.InDeclarations).Concat(next.InBodies).ToList();
        }

        Reach Upstream(Surface[] references)
        {
            var reach = new Reach();
            for (var i = 0; i < diagnosedAgainst.Length; i++)
                if (referenced[i] == diagnosedAgainst[i]) continue;
                else if (references[i]?.Before is { } before && before == diagnosedAgainst[i]) reach.Add(references[i].Change);
                else reach.Everything = true;
            return reach;
        }
    }
}
