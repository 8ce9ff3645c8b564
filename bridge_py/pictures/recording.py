"""A recording as numbered frames, a contact sheet and a GIF."""

from __future__ import annotations

import itertools
import math
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw, ImageFont

from . import images, places

SHEET_FRAMES = 16
# Larger pictures are scaled down before a model sees them.
SHEET_SIDE = 1500
CAPTION, GAP = 22, 4
# Viewers slow a GIF down if its frames are any shorter.
SHORTEST_MS = 20


def save(project: str, raw: str, taken: dict[str, Any]) -> dict[str, Any]:
    times, cautions = taken["times"], taken["cautions"]
    frames = list(images.frames(raw, taken["pixels"], len(times)))
    folder = Path(project, taken["path"]) if taken["path"] else places.new_default(project, "recording")
    for number, frame in enumerate(frames, 1):
        images.write(frame, folder / f"frame-{number:04}.png")
    images.write(_sheet(frames, times), folder / "sheet.png")
    _write_gif(frames, times, taken["fps"], folder / "recording.gif")
    if all(map(images.only_colour, frames)):
        cautions.append("Each frame is a single colour. Check that a camera is active and has something in view.")
    return {
        "path": str(folder),
        "sheet": str(folder / "sheet.png"),
        "gif": str(folder / "recording.gif"),
        "frames": len(frames),
        "changed_frames": sum(bool(images.changes(*pair).getbbox()) for pair in itertools.pairwise(frames)),
        "seconds": times[-1],
        "width": frames[0].width,
        "height": frames[0].height,
        **{key: taken[key] for key in ("fps", "stale_frames", "entered_play", "cautions")},
    }


def _sheet(frames: list[Image.Image], times: list[float]) -> Image.Image:
    """Evenly spaced frames in reading order, the first and last among them, each under its number and time."""
    count = min(SHEET_FRAMES, len(frames))
    chosen = [round(place * (len(frames) - 1) / max(1, count - 1)) for place in range(count)]
    columns = math.ceil(math.sqrt(count))
    rows = math.ceil(count / columns)
    width, height = frames[0].size
    scale = min(1, (SHEET_SIDE / columns - 2 * GAP) / width, (SHEET_SIDE / rows - CAPTION - 2 * GAP) / height)
    size = max(1, int(width * scale)), max(1, int(height * scale))
    across, down = size[0] + GAP, size[1] + CAPTION + GAP
    sheet = Image.new("RGB", (columns * across + GAP, rows * down + GAP), (24, 24, 24))
    pen, font = ImageDraw.Draw(sheet), ImageFont.load_default(15)
    for place, index in enumerate(chosen):
        left, top = GAP + place % columns * across, GAP + place // columns * down
        pen.text((left + 2, top + 2), f"#{index + 1}  {times[index]:.2f} s", "white", font)
        sheet.paste(frames[index].resize(size, Image.Resampling.LANCZOS), (left, top + CAPTION))
    return sheet


def _write_gif(frames: list[Image.Image], times: list[float], fps: float, path: Path) -> None:
    # A GIF counts in hundredths of a second. Rounding the moments, not the gaps, keeps its length true.
    moments = [round(moment * 100) * 10 for moment in (*times, times[-1] + 1 / fps)]
    durations = [max(SHORTEST_MS, later - moment) for moment, later in itertools.pairwise(moments)]
    first, *rest = (frame.quantize(method=Image.Quantize.FASTOCTREE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0)
