using System;
using System.IO;
using System.Linq;
using System.Text.Json;

namespace UnityAgentBridge.Compiler
{
    /// <summary>JSON without the serializer, which is slow to start. A missing or mistyped value reads as empty.</summary>
    static class Json
    {
        static readonly JsonDocumentOptions Lenient = new() { AllowTrailingCommas = true, CommentHandling = JsonCommentHandling.Skip };

        public static JsonElement Parse(byte[] bytes)
        {
            if (bytes == null) return default;
            var mark = bytes.Length >= 3 && bytes[0] == 0xEF ? 3 : 0;
            try
            {
                using var document = JsonDocument.Parse(bytes.AsMemory(mark), Lenient);
                return document.RootElement.Clone();
            }
            catch (JsonException)
            {
                return default;
            }
        }

        public static JsonElement Get(this JsonElement json, string key) =>
            json.ValueKind == JsonValueKind.Object && json.TryGetProperty(key, out var value) ? value : default;

        public static string Text(this JsonElement json) => json.ValueKind == JsonValueKind.String ? json.GetString() : null;

        public static string Text(this JsonElement json, string key) => json.Get(key).Text();

        public static bool Flag(this JsonElement json, string key) => json.Get(key).ValueKind == JsonValueKind.True;

        public static long Number(this JsonElement json, string key) =>
            json.Get(key) is { ValueKind: JsonValueKind.Number } value && value.TryGetInt64(out var number) ? number : 0;

        public static JsonElement[] Items(this JsonElement json, string key) =>
            json.Get(key) is { ValueKind: JsonValueKind.Array } array ? array.EnumerateArray().ToArray() : Array.Empty<JsonElement>();

        public static string[] Texts(this JsonElement json, string key) => json.Items(key).Select(Text).Where(text => text != null).ToArray();

        public static byte[] Object(Action<Utf8JsonWriter> writeFields)
        {
            var bytes = new MemoryStream();
            using var json = new Utf8JsonWriter(bytes);
            json.WriteStartObject();
            writeFields(json);
            json.WriteEndObject();
            json.Flush();
            return bytes.ToArray();
        }

        public static byte[] Error(string message) => Object(json => json.WriteString("error", message));
    }
}
