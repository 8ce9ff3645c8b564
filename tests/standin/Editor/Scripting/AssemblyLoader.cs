using System;
using System.IO;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text;
using UnityEngine;

namespace StandIn
{
    /// <summary>Loads from memory through Mono's embedding API: the file stays unlocked, yet Assembly.Location names it, as in Unity.</summary>
    static class AssemblyLoader
    {
        const string Mono = "__Internal";

        /// <param name="anonymously">Mono knows images by name, and would return the one that a surviving domain holds.</param>
        public static Assembly Load(string path, bool anonymously)
        {
            try
            {
                path = Path.GetFullPath(path);
                var code = File.ReadAllBytes(path);
                var pdb = Path.ChangeExtension(path, ".pdb");
                var symbols = File.Exists(pdb) ? File.ReadAllBytes(pdb) : null;
                return anonymously ? Assembly.Load(code, symbols) : LoadNamed(path, code, symbols);
            }
            catch (Exception error) when (error is IOException || error is BadImageFormatException)
            {
                Logging.Log(LogType.Error, $"Assembly '{path}' will not be loaded due to errors:\n{error.Message}", false);
                return null;
            }
        }

        static Assembly LoadNamed(string path, byte[] code, byte[] symbols)
        {
            var name = Encoding.UTF8.GetBytes(path + "\0");
            var image = mono_image_open_from_data_with_name(code, code.Length, 1, out _, 0, name);
            if (image == IntPtr.Zero) throw new BadImageFormatException();
            if (symbols != null) mono_debug_open_image_from_memory(image, symbols, symbols.Length);
            mono_assembly_load_from_full(image, name, out _, 0);
            mono_image_close(image);
            return Array.Find(AppDomain.CurrentDomain.GetAssemblies(), assembly => !assembly.IsDynamic && assembly.Location == path);
        }

        [DllImport(Mono)] static extern IntPtr mono_image_open_from_data_with_name(byte[] data, int length, int copy, out int status, int reflectionOnly, byte[] name);
        [DllImport(Mono)] static extern void mono_debug_open_image_from_memory(IntPtr image, byte[] symbols, int length);
        [DllImport(Mono)] static extern IntPtr mono_assembly_load_from_full(IntPtr image, byte[] name, out int status, int reflectionOnly);
        [DllImport(Mono)] static extern void mono_image_close(IntPtr image);
    }
}
