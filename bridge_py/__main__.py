"""The `unity-bridge` program."""

import gc
import os
import sys


def main() -> None:
    # Collecting garbage during the imports and tearing the interpreter down would cost more than a call.
    gc.disable()
    from .cli.main import run

    gc.freeze()
    gc.enable()
    os._exit(run(sys.argv[1:]))


if __name__ == "__main__":
    main()
