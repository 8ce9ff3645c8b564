"""Giving a fresh worktree the Library of a closed checkout, which spares most of the first import."""

from __future__ import annotations

import os
import shutil

from ..errors import NotRun
from ..mailbox.folder import Folder
from ..mailbox.liveness import look
from ..platform import without_length_limit
from ..project import is_project, other_checkouts
from ..unity import absence
from ..unity.installs import project_version
from .process import Launched

# What belongs to the Editor that last ran there, and not to the assets.
LEFT_OUT = shutil.ignore_patterns("EditorInstance.json", "ProtocolInstance.json", "*-lock", "*.pid")


def copy_library(project: str) -> str | None:
    """The project that was copied from, or None if this one has a Library already."""
    target = os.path.join(project, "Library")
    if os.path.isdir(target) and os.listdir(target):
        return None
    source = _source(project)
    # Half a Library must never pass for a whole one. Git ignores Temp, and Unity empties it.
    partial = without_length_limit(os.path.join(project, "Temp", "Library"))
    shutil.rmtree(partial, ignore_errors=True)
    try:
        shutil.copytree(without_length_limit(os.path.join(source, "Library")), partial, symlinks=True, ignore=LEFT_OUT)
        if _in_use(source):
            raise NotRun("no_library", f"Unity opened {source} while its Library was being copied. Run this again.")
        if os.path.isdir(target):
            os.rmdir(target)
        os.rename(partial, target)
    except OSError as error:
        raise NotRun("no_library", f"The Library of {source} could not be copied: {str(error)[:500]}") from error
    finally:
        shutil.rmtree(partial, ignore_errors=True)
    return source


def _source(project: str) -> str:
    version, reasons = project_version(project), []
    for other in filter(is_project, other_checkouts(project)):
        if not os.path.isdir(os.path.join(other, "Library", "ScriptAssemblies")):
            reasons.append(f"{other} has not been imported.")
        elif project_version(other) != version:
            reasons.append(f"{other} is on Unity {project_version(other)}.")
        elif _in_use(other):
            reasons.append(f"{other} is open in Unity, which writes to its Library.")
        else:
            return other
    why = " ".join(reasons[:5]) or "This project has no other git checkout."
    raise NotRun("no_library", f"There is no Library to copy. {why} Without --copy-library, Unity imports anew.")


def _in_use(project: str) -> bool:
    folder = Folder(project)
    return absence.is_open(project) or look(folder).present or Launched.find(folder) is not None
