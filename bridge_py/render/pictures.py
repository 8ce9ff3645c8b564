from __future__ import annotations

from . import Envelope, count

SOURCES = {
    "game": "the Game view",
    "scene": "the Scene view, without gizmos or overlay UI",
    "camera": "camera {}, without overlay UI",
    "object": "{} alone",
}


def screenshot(envelope: Envelope) -> list[str]:
    """The path has the first line to itself, for scripts."""
    result = envelope["result"]
    frame = "" if result["frame"] is None else f", at frame {result['frame']}"
    source = SOURCES[result["source"]].format(result["subject"])
    lines = [result["path"], f"{result['width']}x{result['height']}, {source}{frame}."]
    if (compared := result["compare"]) and compared["box"]:
        share = f"{compared['changed_share']:.2%}".replace("0.00%", "Under 0.01%", compared["changed_share"] < 0.01)
        left, top, right, bottom = compared["box"]
        lines.append(
            f"{share} of the pixels changed ({compared['changed_pixels']}), within x {left}-{right}, y {top}-{bottom} "
            f"from the top left. Difference: {compared['difference']}"
        )
    elif compared:
        lines.append(f"No pixel changed. Difference: {compared['difference']}")
    return lines + _cautions(envelope)


def recording(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    if "sheet" not in result:
        # The gate's verdict.
        return [envelope["error"]]
    moved = f"{result['changed_frames']} differ from the one before" if result["changed_frames"] else "nothing moved"
    return [
        result["sheet"],
        f"{count(result['frames'], 'frame')} of {result['width']}x{result['height']} over {result['seconds']:.2f} s; "
        f"{moved}. The contact sheet is above.",
        f"Frames: {result['path']}",
        f"GIF: {result['gif']}",
        *_cautions(envelope),
    ]


def _cautions(envelope: Envelope) -> list[str]:
    return [f"Warning: {caution}" for caution in envelope["result"]["cautions"]]
