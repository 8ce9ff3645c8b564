using Newtonsoft.Json.Linq;
using UnityEditor;

namespace UnityAgentBridge
{
    /// <summary>JSON that outlives a reload. For what is too large to be [Saved], which is compared at every step.</summary>
    sealed class Stash
    {
        readonly string key;
        JObject value;

        public Stash(string name) => key = "UnityAgentBridge." + name;

        public JObject Value => value ??= (JObject)Json.Parse(SessionState.GetString(key, "{}"));

        /// <summary>Answered without the JSON library, so that start-up may ask.</summary>
        public bool IsEmpty => value == null ? SessionState.GetString(key, "") == "" : value.Count == 0;

        public void Save() => SessionState.SetString(key, Json.Text(Value));

        public void Set(string name, JToken token)
        {
            Value[name] = token;
            Save();
        }

        public void Clear()
        {
            value = new JObject();
            SessionState.EraseString(key);
        }
    }
}
