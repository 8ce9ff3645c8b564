"""What a name that is not in the documentation may have meant."""

from __future__ import annotations

import heapq
from difflib import get_close_matches
from typing import Any

from .index import Index
from .lookup import matches

FEW = 4


def suggestions(index: Index, name: str) -> list[str]:
    *outer, leaf = name.split(".")
    words = index.words()
    titles = []
    if outer:
        # A wrong member of a right type, a right member of a mistyped one, or both.
        owners = matches(index, outer[-1]) or _spelled_like(index, outer[-1], words)
        for owner in owners[:FEW]:
            members = {member.lower(): member for member in owner["members"]}
            near = [leaf.lower()] if leaf.lower() in members else _closest(leaf.lower(), list(members))
            titles += [f"{owner['title']}.{members[word]}" for word in near[:2]]
    # An inherited member is documented only on its base type.
    if not any(title.lower().endswith("." + leaf.lower()) for title in titles):
        elsewhere = sorted(matches(index, leaf), key=lambda entry: not entry["title"].endswith(leaf))
        titles += [entry["title"] for entry in elsewhere[:2]]
    titles = titles or [entry["title"] for entry in _spelled_like(index, leaf, words)]
    return [title.removeprefix("UnityEngine.").removeprefix("UnityEditor.") for title in dict.fromkeys(titles)][:FEW]


def _spelled_like(index: Index, word: str, words: list[str]) -> list[dict[str, Any]]:
    return [matches(index, near)[0] for near in _closest(word.lower(), words)]


def _closest(word: str, words: list[str]) -> list[str]:
    """difflib is too slow for every word. Two slips leave one of a word's thirds whole, which is quick to test."""
    size = len(word)
    a, b, c = word[: size // 3], word[size // 3 : 2 * size // 3], word[2 * size // 3 :]
    likely = [other for other in words if abs(len(other) - size) <= 2 and (a in other or b in other or c in other)]
    pairs = [word[at : at + 2] for at in range(size - 1)]
    best = heapq.nlargest(20, likely, key=lambda other: sum(map(other.__contains__, pairs)))
    near = get_close_matches(word, best, FEW, 0.7)
    return near or heapq.nsmallest(FEW, (other for other in words if size > 3 and word in other), key=len)
