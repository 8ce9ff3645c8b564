from __future__ import annotations

from . import Envelope, count


def status(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    if not result["enabled"]:
        state = "off"
    elif result["editor"] or result["playing"]:
        state = "recording the Editor" if result["editor"] else "recording the game"
    else:
        state = "on, and records once the game runs"
    deep = " Deep Profile is on, which inflates the times." if result["deep"] else ""
    span = f", {result['first']} to {result['last']}" if result["frames"] else ""
    return [f"The Profiler is {state}. It holds {count(result['frames'], 'frame')}{span}.{deep}"]


def hierarchy(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    span = f"mean of {count(result['frames'], 'frame')}, {result['from']} to {result['to']}"
    if result["from"] == result["to"]:
        span = f"frame {result['to']}"
    under = f" Under {result['parent']}:" if result["parent"] else ""
    lines = [f"{result['thread']}, {span}: {result['frame_ms']:.2f} ms a frame.{under}"]
    if not result["row_count"]:
        return [*lines, "No sample to show. Lower --min, or choose another --parent or --thread."]
    lines.append(f"{'total ms':>9}{'self ms':>9}{'max ms':>9}{'calls':>9}{'alloc B':>10}  sample")
    for row in result["rows"]:
        times = "".join(f" {row[key]:8.3f}" for key in ("total_ms", "self_ms", "max_ms"))
        lines.append(f"{times} {row['calls']:8g} {row['gc_bytes']:9.0f}  {'  ' * row['depth']}{row['name']}")
    if rest := result["row_count"] - len(result["rows"]):
        full = ", or give --full" if "rows" in envelope.get("omitted", {}) else ""
        lines.append(f"... and {count(rest, 'more row')}; narrow with --min, --root or --depth{full}.")
    if result["deeper"]:
        lines.append(f"{count(result['deeper'], 'sample')} below this depth; --depth 0 shows all.")
    return lines
