"""Install the toolchain, or only the packages that follow, into the folder given as the first argument."""

import asyncio
import os
import sys

from rattler import VirtualPackage, install, solve
from rattler.exceptions import SolverError

SDK = "dotnet-sdk 6.*"


async def fetch(prefix: str, *packages: str) -> None:
    system = VirtualPackage.detect()
    try:
        records = await solve(["conda-forge"], packages or ["mono 6.12.*", SDK], virtual_packages=system)
    except SolverError:
        # Mono is not built for every system; the caller looks for one on PATH.
        records = await solve(["conda-forge"], packages or [SDK], virtual_packages=system)
    await install(records, target_prefix=prefix, show_progress=False)


if __name__ == "__main__":
    asyncio.run(fetch(*sys.argv[1:]))
    # Skips interpreter shutdown, which rattler's native threads may still be calling into.
    os._exit(0)
