using Newtonsoft.Json.Linq;

namespace UnityAgentBridge
{
    /// <summary>Any value as bounded JSON. references/custom-commands.md lists the forms.</summary>
    public static class Values
    {
        /// <summary>
        /// Call it on the main thread. It reads fields and runs no getter of the project's, since a getter may throw, assert or,
        /// like Renderer.material, change the scene. A text in angle brackets stands for whatever was left out.
        /// </summary>
        /// <param name="depth">How many levels of objects and lists to open.</param>
        public static JToken ToJson(object value, int depth = 3)
        {
            // The common answers need none of the walker's code, which is compiled anew in each domain.
            if (value == null) return JValue.CreateNull();
            if (value is int or bool || value is string { Length: <= ValueWalker.MaxCharacters }) return new JValue(value);
            return Scalars.Number(value) ?? Walk(value, depth);
        }

        static JToken Walk(object value, int depth) => new ValueWalker(depth).Read(value, mayRun: true);
    }
}
