using System;
using System.IO;
using System.Text;

namespace UnityAgentBridge
{
    /// <summary>Binary records as text for SessionState. Formatting and parsing numbers for thousands of files would slow each reload.</summary>
    static class Packed
    {
        public static string Write(Action<BinaryWriter> write)
        {
            var bytes = new MemoryStream();
            write(new BinaryWriter(bytes, Encoding.UTF8));
            return Convert.ToBase64String(bytes.GetBuffer(), 0, (int)bytes.Length);
        }

        public static BinaryReader Read(string text) => new BinaryReader(new MemoryStream(Convert.FromBase64String(text)), Encoding.UTF8);
    }
}
