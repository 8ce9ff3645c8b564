using System;
using System.Collections;
using System.Collections.Generic;
using StandIn;

namespace UnityEngine
{
    public class YieldInstruction { }

    public sealed class WaitForEndOfFrame : YieldInstruction { }

    public sealed class WaitForFixedUpdate : YieldInstruction { }

    public sealed class WaitForSeconds : YieldInstruction
    {
        internal readonly float Seconds;

        public WaitForSeconds(float seconds) => Seconds = seconds;
    }

    public abstract class CustomYieldInstruction : IEnumerator
    {
        public abstract bool keepWaiting { get; }
        public object Current => null;

        public bool MoveNext() => keepWaiting;
        public virtual void Reset() { }
    }

    public sealed class WaitUntil : CustomYieldInstruction
    {
        readonly Func<bool> condition;

        public WaitUntil(Func<bool> predicate) => condition = predicate;

        public override bool keepWaiting => !condition();
    }

    public sealed class Coroutine : YieldInstruction
    {
        static readonly List<Coroutine> all = new List<Coroutine>();

        readonly Stack<IEnumerator> nested = new Stack<IEnumerator>();
        MonoBehaviour owner;
        object awaited;
        int yieldedInFrame;
        float yieldedAt;

        internal bool Done;

        Coroutine() { }

        internal static Coroutine Begin(MonoBehaviour owner, IEnumerator routine)
        {
            var coroutine = new Coroutine { owner = owner };
            coroutine.nested.Push(routine);
            all.Add(coroutine);
            coroutine.Advance();
            return coroutine;
        }

        internal static void EndAll(MonoBehaviour owner) =>
            all.ForEach(coroutine => coroutine.Done |= ReferenceEquals(coroutine.owner, owner));

        /// <summary>Resumes those that wait for this instruction; with null, those that are due after Update.</summary>
        internal static void Resume(Type instruction)
        {
            all.RemoveAll(coroutine => coroutine.Done);
            foreach (var coroutine in all.ToArray())
            {
                if (!coroutine.Done && (instruction == null ? coroutine.IsDue() : instruction.IsInstanceOfType(coroutine.awaited)))
                    coroutine.Advance();
            }
        }

        bool IsDue() => Time.frameCount > yieldedInFrame && awaited switch
        {
            WaitForEndOfFrame or WaitForFixedUpdate => false,
            WaitForSeconds wait => Time.time >= yieldedAt + wait.Seconds,
            Coroutine other => other.Done,
            _ => true,
        };

        void Advance()
        {
            var yielded = false;
            Native.RunScripts(() =>
            {
                while (!yielded && nested.Count > 0)
                {
                    if (!nested.Peek().MoveNext()) nested.Pop();
                    else if ((awaited = nested.Peek().Current) is IEnumerator inner) nested.Push(inner);
                    else yielded = true;
                }
            });
            (yieldedInFrame, yieldedAt) = (Time.frameCount, Time.time);
            Done |= !yielded;
        }
    }
}
