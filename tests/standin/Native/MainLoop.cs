using System;
using System.Collections.Generic;
using System.Threading;

namespace StandIn
{
    static class MainLoop
    {
        // Unity's default idle time between ticks, which a signal does not shorten.
        const double ShortestSignalledTick = 4;

        static readonly AutoResetEvent wake = new AutoResetEvent(false);
        static readonly Queue<Action> posted = new Queue<Action>();
        static volatile bool signalled;
        static double lastTick;

        public static void Wake() => wake.Set();

        public static void Post(Action action)
        {
            lock (posted) posted.Enqueue(action);
            Wake();
        }

        public static void SignalTick()
        {
            if (Switches.Is("signal_tick", "never") || Switches.Is("signal_tick", "other_thread") && Host.OnMainThread) return;
            signalled = true;
            Wake();
        }

        public static void Run()
        {
            while (true)
            {
                var action = NextPosted();
                if (Switches.Changed) ScriptDomain.SendSwitches();
                action?.Invoke();

                var interval = Switches.Value("tick_ms") is double ms ? ms : double.PositiveInfinity;
                var wait = lastTick + (signalled ? Math.Min(interval, ShortestSignalledTick) : interval) - Host.Now;
                if (wait <= 0) Tick();
                else if (action == null) Sleep(wait);
            }
        }

        static void Sleep(double milliseconds)
        {
            // A compile or a package request goes on meanwhile.
            using var own = Host.Own(!Stats.Idle);
            wake.WaitOne((int)Math.Min(Math.Ceiling(milliseconds), int.MaxValue));
        }

        public static void Tick()
        {
            signalled = false;
            lastTick = Host.Now;
            using (Host.Own())
            {
                Packages.Tick();
                Scenes.Tick();
                Pipeline.Tick();
                Reloads.Tick();
                PlayMode.Tick();
            }
            GameClock.Tick();
            ScriptDomain.Tick();
            Stats.Ticks++;
        }

        static Action NextPosted()
        {
            lock (posted) return posted.Count > 0 ? posted.Dequeue() : null;
        }
    }
}
