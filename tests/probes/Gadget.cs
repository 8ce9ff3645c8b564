using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Events;

/// <summary>A field of each kind that Unity serializes.</summary>
public class Gadget : MonoBehaviour
{
    public enum Mood { Calm, VeryAngry = 5 }
    [Flags] public enum Senses { None = 0, Sight = 1, Smell = 4 }
    [Flags] public enum Sides : byte { Left = 1, Right = 2 }

    [Serializable] public class Stats { public int maxHealth = 10; public string title; }
    [Serializable] public class Link { public int weight; [SerializeReference] public Link next; }
    [Serializable] public class Rang : UnityEvent<int> { }

    public bool armed;
    public byte charges;
    public long score;
    public float maxSpeed = 1;
    public double precise;
    [Range(0, 1)] public float share;
    public string label = "";
    public char grade = 'A';
    public Mood mood;
    public Senses senses;
    public Sides sides;
    public Color tint = Color.white;
    public Vector3 aim;
    public Vector2Int cell;
    public Rect area;
    public Bounds box;
    public LayerMask hits;
    public AnimationCurve ramp = new AnimationCurve();
    public Gradient fade = new Gradient();
    public Stats stats = new Stats();
    public List<Stats> levels = new List<Stats>();
    public int[] counts = { };
    public Material skin;
    public GameObject friend;
    public Transform anchor;
    public Enemy foe;
    [SerializeReference] public Link chain;
    [HideInInspector] public int secret = 7;
    [field: SerializeField] public int Ammo { get; private set; }
    public UnityEvent fired = new UnityEvent();
    public Rang rang = new Rang();

    readonly Dictionary<string, Gadget> known = new Dictionary<string, Gadget>();

    public Gadget() => known["self"] = this;

    public int Trap => throw new InvalidOperationException("a getter ran");

    public void Count(int by) => score += by;
    public void Follow(Transform leader) => anchor = leader;
    public void Name(Component part) => label = part.name;
    [Obsolete] public void Rewind() => score = 0;
    public void Tie() => chain.next = chain;

    void OnValidate() => Ammo = Math.Min(Ammo, 99);
}

[RequireComponent(typeof(Rigidbody)), DisallowMultipleComponent]
public class Ballast : MonoBehaviour { }

/// <summary>It brings a RectTransform without declaring that.</summary>
public class Badge : MonoBehaviour
{
    public UnityEvent<Transform> pinned = new UnityEvent<Transform>();

    void Reset() => gameObject.AddComponent<RectTransform>();
}
