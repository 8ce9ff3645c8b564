using System;
using System.Collections.Generic;
using System.IO;
using Newtonsoft.Json.Linq;

namespace UnityAgentBridge
{
    /// <summary>Files waiting to be written by the mailbox thread. A write that is refused stays and is tried again.</summary>
    sealed class Outbox
    {
        const int MaxResponse = 16 << 20;

        sealed class Letter
        {
            public string Path, Text;
            public Request Answers;
        }

        readonly BridgeFolder folder;
        readonly int generation;
        readonly Action posted;
        readonly List<Letter> letters = new List<Letter>();

        public Outbox(BridgeFolder folder, int generation, Action posted)
        {
            this.folder = folder;
            this.generation = generation;
            this.posted = posted;
        }

        /// <summary>Responses and their bytes, counted for the janitor.</summary>
        public long Responses, Bytes;

        public int Count
        {
            get { lock (letters) return letters.Count; }
        }

        /// <summary>Replaces a record, such as the catalog.</summary>
        public void Publish(string name, string text) => Post(new Letter { Path = folder.At(name), Text = text });

        public void Answer(Request request, Reply reply, JObject timings = null)
        {
            var text = Json.Text(Envelope(request, reply, timings));
            if (text.Length > MaxResponse)
            {
                reply = Reply.Unknown("response_too_large", "The command ran, but its result is over 16 MiB. Ask for less.");
                text = Json.Text(Envelope(request, reply, timings));
            }
            Post(new Letter { Path = folder.Response(request.Id), Text = text + "\n", Answers = request });
        }

        /// <summary>Progress for a version 1 client, in the file that the answer will replace.</summary>
        public void Running(Request request, JObject payload)
        {
            var envelope = Envelope(request, Reply.Pending, null);
            envelope.Merge(payload);
            Post(new Letter { Path = folder.Response(request.Id), Text = Json.Text(envelope) + "\n" });
        }

        JObject Envelope(Request request, Reply reply, JObject timings)
        {
            var envelope = new JObject
            {
                ["id"] = request.Id,
                ["action"] = request.Action ?? "",
                ["status"] = reply.Status,
                ["outcome"] = reply.Outcome,
                ["duration_ms"] = (long)(Clock.SecondsSince(request.Arrived) * 1000),
                ["generation"] = generation,
            };
            if (reply.Code != null) envelope["code"] = reply.Code;
            if (reply.Error != null) envelope["error"] = reply.Error;
            if (reply.Result != null) envelope["result"] = reply.Result;
            if (timings is { Count: > 0 }) envelope["timings_ms"] = timings;
            if (request.IsVersion1) Version1.AddPayload(envelope);
            return envelope;
        }

        void Post(Letter letter)
        {
            lock (letters) letters.Add(letter);
            posted();
        }

        /// <summary>Tries the oldest letters, in order, so that records are in place before the response that follows them.</summary>
        public void Deliver(int count)
        {
            for (var index = 0; count > 0; count--)
            {
                Letter letter;
                bool superseded;
                lock (letters)
                {
                    letter = letters[index];
                    superseded = letter.Answers == null && letters.FindLastIndex(other => other.Path == letter.Path) > index;
                }
                if (superseded || Disk.Try(() => Write(letter))) lock (letters) letters.RemoveAt(index);
                else index++;
            }
        }

        void Write(Letter letter)
        {
            var request = letter.Answers;
            if (letter.Text != null && !(request is { IsVersion1: true } && IdWasReused(request)))
            {
                Disk.Publish(letter.Path, letter.Text);
                Responses++;
                Bytes += letter.Text.Length;
            }
            // A retry must not bring back a response that a version 1 client has already collected.
            letter.Text = null;
            if (request?.Key == null) return;
            File.Delete(folder.Queued(request.Key));
            if (request.IsVersion1) File.Delete(folder.Claim(request.Key));
        }

        /// <summary>The response file then belongs to the later request.</summary>
        bool IdWasReused(Request request) => request.Key != null && Array.Exists(
            Directory.GetFiles(folder.Queue, "*." + request.Id + ".json"),
            path => string.CompareOrdinal(path, folder.Queued(request.Key)) > 0);
    }
}
