"""Reading, writing and comparing images."""

from __future__ import annotations

import io
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops

from ..files import replace
from .places import FORMATS

# Of 255. Dithering moves a channel by a step or two between equal frames.
TOLERANCE = 2
CHANGED = (255, 0, 255)


def frames(raw: str, pixels: dict[str, Any], count: int = 1) -> Iterator[Image.Image]:
    size = pixels["width"], pixels["height"]
    length = size[0] * size[1] * 3
    if not os.path.isfile(raw) or os.path.getsize(raw) < length * count:
        raise OSError("its pixels were cleared away before they were collected")
    with open(raw, "rb") as file:
        for _ in range(count):
            yield Image.frombytes("RGB", size, file.read(length), "raw", "RGB", 0, 1 if pixels["top_first"] else -1)


def load(path: Path) -> Image.Image:
    try:
        with Image.open(path, formats=["PNG", "JPEG"]) as image:
            return image.convert("RGB")
    except (Image.DecompressionBombError, SyntaxError) as error:
        raise OSError(str(error)) from error


def write(image: Image.Image, path: Path) -> None:
    if path.suffix.lower() not in FORMATS:
        raise ValueError(f"{path} does not end in .png or .jpg")
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(encoded := io.BytesIO(), FORMATS[path.suffix.lower()], compress_level=3, quality=92)
    replace(str(path), encoded.getvalue())


def only_colour(image: Image.Image) -> str | None:
    colours = image.getcolors(1)
    return "#" + image.crop((0, 0, 1, 1)).tobytes().hex() if colours else None


def changes(old: Image.Image, new: Image.Image) -> Image.Image:
    """A mask that is white where any channel differs."""
    red, green, blue = ImageChops.difference(old, new).split()
    largest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return largest.point([255 * (step > TOLERANCE) for step in range(256)])


def marked(image: Image.Image, mask: Image.Image) -> Image.Image:
    """The picture in dim grey, with the mask's pixels in one loud colour."""
    dimmed = image.convert("L").point([step // 2 for step in range(256)]).convert("RGB")
    dimmed.paste(CHANGED, mask=mask)
    return dimmed
