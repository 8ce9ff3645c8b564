using System;
using System.Globalization;
using System.Linq;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEngine;

namespace UnityAgentBridge
{
    /// <summary>Frames of one size, taken in real time and appended to one file.</summary>
    sealed class Reel
    {
        const long MaxBytes = 80L << 20;
        const int UsualWidth = 640;

        [Saved] string file, times = "";
        [Saved] int width, height, frames, stale;
        [Saved] long began;
        [Saved] bool shrunk, sawPlaceholders;

        public bool Started => file != null;
        public double Elapsed => Clock.SecondsSince(began);

        public void Start(RenderTexture view, int? wantedWidth, int count)
        {
            var shape = (double)view.width / view.height;
            var wanted = wantedWidth ?? Math.Min(UsualWidth, view.width);
            width = Math.Max(1, Math.Min(wanted, (int)Math.Sqrt(MaxBytes * shape / count / Pixels.BytesEach)));
            height = Math.Max(1, (int)(width / shape + 0.001));
            shrunk = width < wanted;
            file = PixelFiles.Create(new BridgeFolder(Bridge.Project), (long)width * height * Pixels.BytesEach * count);
            began = Clock.Ticks;
        }

        public void Add(RenderTexture view, bool fresh)
        {
            var moment = Elapsed;
            PixelFiles.Append(new BridgeFolder(Bridge.Project), file, Pixels.Read(view, width, height).Bytes);
            times += FormattableString.Invariant($"{moment:F3} ");
            frames++;
            if (!fresh) stale++;
            sawPlaceholders |= ShaderUtil.anythingCompiling;
        }

        public void Discard()
        {
            if (Started) Disk.Try(() => System.IO.File.Delete(new BridgeFolder(Bridge.Project).At(file)));
        }

        /// <param name="cutShort">Why it ended early, or null.</param>
        public JObject Describe(int count, string cutShort)
        {
            var cautions = new JArray();
            if (cutShort != null) cautions.Add($"The recording was cut short at {frames} of {count} frames. {cutShort}");
            else if (frames < count) cautions.Add($"Unity kept up with only {frames} of {count} frames. Lower --fps or --width.");
            if (stale > 0) cautions.Add($"{stale} of the frames may be stale: {GameFrames.MayBeStale}");
            if (shrunk) cautions.Add($"The frames were made smaller to fit in {MaxBytes >> 20} MiB. Lower --seconds or --fps for larger ones.");
            if (sawPlaceholders) cautions.Add("Shaders were compiling, so some frames may show a placeholder colour.");
            return new JObject
            {
                ["pixels"] = Pixels.Describe(file, width, height, fromGameView: true),
                ["times"] = new JArray(times.TrimEnd().Split(' ').Select(time => double.Parse(time, CultureInfo.InvariantCulture))),
                ["stale_frames"] = stale,
                ["cautions"] = cautions,
            };
        }
    }
}
