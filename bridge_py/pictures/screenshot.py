"""One picture, and how it differs from an earlier one."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from PIL import Image, ImageOps

from . import images, places


def save(project: str, raw: str, taken: dict[str, Any]) -> dict[str, Any]:
    result = {key: value for key, value in taken.items() if key != "pixels"}
    (image,) = images.frames(raw, taken["pixels"])
    cautions = result["cautions"]
    if colour := images.only_colour(image):
        cautions.append(f"Every pixel is {colour}. Check that a camera is active and has something in view.")
    image = _resized(image, (taken["width"], taken["height"]), cautions)
    # Read first, since the new picture may take its place.
    earlier = Path(project, taken["compare"]) if taken["compare"] else None
    old = images.load(earlier) if earlier else None
    path = Path(project, taken["path"]) if taken["path"] else places.new_default(project, "screenshot", ".png")
    images.write(image, path)
    if old is not None:
        # Read back, so that two JPEG files of one frame are equal.
        result["compare"] = {"with": str(earlier)} | _compare(old, images.load(path), path, cautions)
    return result | {"path": str(path)}


def _resized(image: Image.Image, size: tuple[int, int], cautions: list[str]) -> Image.Image:
    scale = min(size[0] / image.width, size[1] / image.height)
    if min(size) == 1 or max(size[0] - image.width * scale, size[1] - image.height * scale) <= 2:
        return image.resize(size, Image.Resampling.LANCZOS)
    cautions.append(f"The Game view is {image.width}x{image.height}, another shape, so black bars fill the rest.")
    return ImageOps.pad(image, size, Image.Resampling.LANCZOS)


def _compare(old: Image.Image, new: Image.Image, path: Path, cautions: list[str]) -> dict[str, Any]:
    if old.size != new.size:
        cautions.append(
            f"The earlier picture is {old.width}x{old.height}, and was scaled to compare, which changes edges. "
            f"Give --width {old.width} --height {old.height}."
        )
        old = old.resize(new.size, Image.Resampling.LANCZOS)
    mask = images.changes(old, new)
    difference = places.unused(path.parent, f"{path.stem}-diff", ".png")
    images.write(images.marked(new, mask), difference)
    changed, box = mask.histogram()[255], mask.getbbox()
    return {
        "changed_pixels": changed,
        "changed_share": changed / (new.width * new.height),
        "box": list(box) if box else None,
        "difference": str(difference),
    }
