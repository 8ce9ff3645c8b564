using System.IO;
using System.Text;
using System.Threading;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.Text;

namespace UnityAgentBridge.Compiler
{
    /// <summary>A text file, decoded as csc decodes it.</summary>
    sealed class SourceFile : AdditionalText
    {
        static readonly Encoding Strict = new UTF8Encoding(false, throwOnInvalidBytes: true);

        readonly SourceText text;

        static SourceFile() => Encoding.RegisterProvider(CodePagesEncodingProvider.Instance);

        public SourceFile(string path) => (Path, text) = (path, SourceText.From(Read(path), Encoding.UTF8));

        public override string Path { get; }

        public override SourceText GetText(CancellationToken cancellation = default) => text;

        public static string Read(string path) => Decode(Disk.Read(path) ?? throw CannotTell.Stale($"{path}, which Unity gave its compiler, cannot be read."));

        /// <summary>By the byte order mark, else as UTF-8, else in the system's code page.</summary>
        public static string Decode(byte[] bytes)
        {
            try
            {
                return new StreamReader(new MemoryStream(bytes), Strict).ReadToEnd();
            }
            catch (DecoderFallbackException)
            {
                return new StreamReader(new MemoryStream(bytes), Encoding.GetEncoding(0)).ReadToEnd();
            }
        }
    }
}
