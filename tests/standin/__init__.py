"""A stand-in Unity Editor. README.md lists its switches and actions."""

from .driver import Editor, EditorError
from .profiles import VERSIONS
from .project import create_project

__all__ = ["VERSIONS", "Editor", "EditorError", "create_project"]
