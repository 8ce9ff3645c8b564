using System;
using System.IO;
using System.Text;

namespace UnityAgentBridge
{
    /// <summary>File access that never locks another process out and never shows it half a file.</summary>
    static class Disk
    {
        const FileShare Shared = FileShare.ReadWrite | FileShare.Delete;

        public static bool IsFault(Exception error) => error is IOException || error is UnauthorizedAccessException;

        /// <summary>False when the file system refused: a file held open on Windows, a full disk, a folder gone.</summary>
        public static bool Try(Action access)
        {
            try
            {
                access();
                return true;
            }
            catch (Exception error) when (IsFault(error))
            {
                return false;
            }
        }

        public static bool IsLink(FileSystemInfo entry) =>
            (int)entry.Attributes != -1 && (entry.Attributes & FileAttributes.ReparsePoint) != 0 && !Platform.IsPlaceholder(entry.FullName);

        public static FileStream Open(string path) => new FileStream(path, FileMode.Open, FileAccess.Read, Shared, 1);

        /// <summary>The file's text, or null if it cannot be read just now.</summary>
        public static string Read(string path)
        {
            string text = null;
            Try(() => text = ReadIfThere(path));
            return text;
        }

        /// <summary>Null only if there is no such file. One that someone holds is an error.</summary>
        public static string ReadIfThere(string path)
        {
            if (!File.Exists(path)) return null;
            using var reader = new StreamReader(Open(path));
            return reader.ReadToEnd();
        }

        public static void Write(string path, FileMode mode, string text, bool flush = false)
        {
            var bytes = Encoding.UTF8.GetBytes(text);
            using var file = new FileStream(path, mode, FileAccess.Write, Shared, 1);
            var start = file.Position;
            try
            {
                file.Write(bytes, 0, bytes.Length);
            }
            catch (IOException)
            {
                // A disk that fills keeps a part, which would spoil the line that is appended next.
                file.SetLength(start);
                throw;
            }
            file.Flush(flush);
        }

        public static void Publish(string path, string text)
        {
            var temporary = path + ".tmp";
            // Deleting first means that a link left under this name is never written through.
            File.Delete(temporary);
            Write(temporary, FileMode.CreateNew, text);
            if (File.Exists(path)) File.Replace(temporary, path, null);
            else File.Move(temporary, path);
        }
    }
}
