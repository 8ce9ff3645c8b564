using System;
using System.Collections.Generic;
using System.Linq;
using StandIn;

namespace UnityEngine
{
    [Flags]
    public enum MaterialGlobalIlluminationFlags { None = 0, RealtimeEmissive = 1, BakedEmissive = 2, AnyEmissive = 3, EmissiveIsBlack = 4 }

    /// <summary>It stores any value under any name, as Unity does, whether or not its shader has that property.</summary>
    public class Material : Object
    {
        internal Material() { }

        public Material(Shader shader) => (Assigned, name) = (shader, shader.name);

        [Serialized("m_Name", Hidden = true)] string SavedName { get => OwnName; set => OwnName = value; }
        [Serialized("m_Shader")] Shader Assigned { get; set; }
        [Serialized("m_ValidKeywords")] public string[] shaderKeywords { get; set; } = { };
        [Serialized("m_LightmapFlags")] public MaterialGlobalIlluminationFlags globalIlluminationFlags { get; set; } = MaterialGlobalIlluminationFlags.EmissiveIsBlack;
        [Serialized("m_CustomRenderQueue")] int Queue { get; set; } = -1;
        [Serialized("m_SavedProperties")] object Saved { get; set; } = new Map();

        public Shader shader { get => Assigned ? Assigned : (Shader)AssetFile.WithGuid(AssetFile.BuiltInExtra).Find(ShaderLab.ErrorShader); set => (Assigned, Queue) = (value, -1); }
        public int renderQueue { get => Queue < 0 ? 2000 : Queue; set => Queue = value; }
        public int passCount => shader.Lab.Passes;
        public Color color { get => Stored("m_Colors", "_Color") == null ? Color.white : GetColor("_Color"); set => SetColor("_Color", value); }

        public Color GetColor(string name) => Read("m_Colors", name, () => Default(name) is var n ? new Color(n[0], n[1], n[2], n[3]) : default);
        public Vector4 GetVector(string name) => GetColor(name) is var c ? new Vector4(c.r, c.g, c.b, c.a) : default;
        public float GetFloat(string name) => Read("m_Floats", name, () => Default(name)[0]);
        public int GetInteger(string name) => Read("m_Ints", name, () => (int)Default(name)[0]);
        public Texture GetTexture(string name) => Slot(name).m_Texture;
        public Vector2 GetTextureScale(string name) => Slot(name).m_Scale;
        public Vector2 GetTextureOffset(string name) => Slot(name).m_Offset;

        public void SetColor(string name, Color value) => Write("m_Colors", name, value);
        public void SetVector(string name, Vector4 value) => SetColor(name, new Color(value.x, value.y, value.z, value.w));
        public void SetFloat(string name, float value) => Write("m_Floats", name, value);
        public void SetInteger(string name, int value) => Write("m_Ints", name, value);
        public void SetTexture(string name, Texture value) => Change(name, slot => slot.m_Texture = value);
        public void SetTextureScale(string name, Vector2 value) => Change(name, slot => slot.m_Scale = value);
        public void SetTextureOffset(string name, Vector2 value) => Change(name, slot => slot.m_Offset = value);

        public bool IsKeywordEnabled(string keyword) => shaderKeywords.Contains(keyword);
        public void EnableKeyword(string keyword) => shaderKeywords = shaderKeywords.Union(new[] { keyword }).ToArray();
        public void DisableKeyword(string keyword) => shaderKeywords = Array.FindAll(shaderKeywords, each => each != keyword);

#if UNITY_2022_1_OR_NEWER
        readonly HashSet<string> locks = new HashSet<string>();

        public Material parent { get; set; }

        public void SetPropertyLock(string name, bool value) => _ = value ? locks.Add(name) : locks.Remove(name);
        public bool IsPropertyLockedByAncestor(string name) => parent && (parent.locks.Contains(name) || parent.IsPropertyLockedByAncestor(name));
#endif

        internal void SetKeyword(string keyword, bool on) => (on ? EnableKeyword : (Action<string>)DisableKeyword)(keyword);

        sealed class TextureSlot
        {
            public Texture m_Texture;
            public Vector2 m_Scale = new Vector2(1, 1), m_Offset;
        }

        TextureSlot Slot(string name) => Read("m_TexEnvs", name, () => new TextureSlot());

        void Change(string name, Action<TextureSlot> change)
        {
            var slot = Slot(name);
            change(slot);
            Write("m_TexEnvs", name, slot);
        }

        float[] Default(string name) => shader.Lab.Properties.Find(property => property.Name == name) is { } declared
            ? ShaderLab.Numbers(declared.Default).Append(1).ToArray() : new float[4];

        object Stored(string list, string name) => Saved.Get(list).Items().Find(pair => pair.Get(name) != null).Get(name);

        T Read<T>(string list, string name, Func<T> unset) => Stored(list, name) is { } data ? (T)new Serializer(null).Read(data, typeof(T)) : unset();

        void Write<T>(string list, string name, T value)
        {
#if UNITY_2022_1_OR_NEWER
            if (IsPropertyLockedByAncestor(name)) return;
#endif
            var others = Saved.Get(list).Items().FindAll(pair => pair.Get(name) == null);
            Saved.Fields()[list] = new List<object>(others) { new Map { [name] = new Serializer(null).Write(value, typeof(T)) } };
        }
    }
}
