"""What differs between Unity versions outside the C# source: names, symbols and the compiler's place."""

import sys

VERSIONS = {
    "2021.3": "2021.3.58f1",
    "2022.3": "2022.3.76f1",
    "6000.0": "6000.0.78f1",
    "6000.3": "6000.3.19f1",
    "6000.5": "6000.5.2f1",
}

PLATFORM = {"win32": "WIN", "darwin": "OSX"}.get(sys.platform, "LINUX")

# The minor releases of each major version, for the UNITY_x_y_OR_NEWER symbols.
_RELEASES = {
    5: range(3, 7),
    2017: range(1, 5),
    2018: range(1, 5),
    2019: range(1, 5),
    2020: range(1, 4),
    2021: range(1, 4),
    2022: range(1, 4),
    2023: range(1, 4),
    6000: range(6),
}


def full_version(unity: str) -> str:
    if unity not in VERSIONS:
        raise ValueError(f"No profile for Unity {unity}; choose from {', '.join(VERSIONS)}.")
    return VERSIONS[unity]


def release(unity: str) -> tuple[int, int]:
    major, minor = unity.split(".")
    return int(major), int(minor)


def defines(unity: str) -> list[str]:
    major, minor = release(unity)
    patch = full_version(unity).split(".")[2].partition("f")[0]
    earlier = [(a, b) for a, minors in _RELEASES.items() for b in minors if (a, b) <= (major, minor)]
    exact = [f"UNITY_{major}_{minor}_{patch}", f"UNITY_{major}_{minor}", f"UNITY_{major}"]
    return exact + [f"UNITY_{a}_{b}_OR_NEWER" for a, b in earlier]
