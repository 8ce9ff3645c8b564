"""The Unity package in a project: embedded by us, or supplied by the user."""

from __future__ import annotations

import json
import re
from pathlib import Path
from typing import NamedTuple

from ..errors import NotRun
from ..files import carried
from ..unity import absence
from ..version import __version__, is_newer
from . import manifest, newtonsoft
from .dependents import dependent_script
from .plan import Plan
from .program import upgrade_step
from .site import Site
from .sync import files_in, is_foreign, is_ours, refuse_downgrade, sync

NAME = absence.PACKAGE
SOURCE = Path(carried("assets", "unity-package"))


class Installed(NamedTuple):
    """`folder` is None until Unity has fetched it. `requested` is the manifest's entry, unless it is embedded."""

    folder: Path | None
    version: str | None
    requested: str | None = None

    @property
    def ours(self) -> bool:
        return self.requested is None and self.folder is not None and is_ours(self.folder)

    def origin(self, site: Site) -> str:
        # A git URL may hold a token.
        source = re.sub(r"(?<=//)[^/@]+@", "", self.requested or "")
        return f"Packages/manifest.json ({source})" if source or not self.folder else site.name(self.folder)

    def step(self) -> str:
        """What brings it and the program to one version."""
        if is_newer(self.version or ""):
            return upgrade_step()
        if self.ours:
            return "Run `unity-bridge update`."
        if self.requested is None:
            return "Move that folder away and run `unity-bridge init`."
        if ".git" in self.requested or self.requested.startswith("git"):
            return f"End its URL in Packages/manifest.json with #v{__version__}, then click Unity's window."
        return f"Point its entry in Packages/manifest.json at version {__version__}, then click Unity's window."


def find(site: Site) -> Installed | None:
    usual = site.project / "Packages" / NAME
    if folder := manifest.embedded(site).get(NAME) or (usual if is_ours(usual) else None):
        return Installed(folder, _version(folder))
    if not isinstance(requested := manifest.dependencies(site).get(NAME), str):
        # It may be that we could not read the entry.
        manifest.require(site)
        return None
    if requested.startswith("file:") and (local := site.project / "Packages" / requested[5:]).is_dir():
        return Installed(local, _version(local), requested)
    cached = site.project.glob(f"Library/PackageCache/{NAME}@*")
    folder = max(cached, key=lambda path: path.stat().st_mtime, default=None)
    # Unity may not have fetched a new pin yet.
    pinned = re.search(r"(?:^|#v?)(\d+\.\d+\.\d+)$", requested)
    return Installed(folder, pinned[1] if pinned else _version(folder) if folder else None, requested)


def step_to_match(project: str) -> str:
    """For a running package of another version than ours: the step that makes them one."""
    found = find(Site(project))
    return found.step() if found and found.version != __version__ else "Click Unity's window, so that it reloads."


def put(plan: Plan, *, force: bool) -> Installed | None:
    """Returns the project's package if it is not ours to change."""
    site, found = plan.site, find(plan.site)
    # The skill that init installs carries only the compiler's part of the package.
    carried_whole = (SOURCE / "package.json").exists()
    if found and not (found.ours and carried_whole):
        version = f"version {found.version}" if found.version else "not yet fetched by Unity"
        step = f" This program is {__version__}. {found.step()}" if found.version not in (None, __version__) else ""
        plan.notes.append(f"The package comes from {found.origin(site)}, {version}, and was left as it is.{step}")
        return found
    if not carried_whole:
        message = "This copy of the skill does not carry the Unity package."
        raise NotRun("no_package", f"{message} Run init from a clone of unity-bridge, or from the installed command.")
    folder = found.folder if found and found.folder else site.project / "Packages" / NAME
    if is_foreign(folder):
        raise NotRun("in_the_way", f"{folder} holds files that init did not write. Move it away, and run this again.")
    if found and not force:
        refuse_downgrade(folder, found.version)
    files = {name: path.read_bytes() for name, path in files_in(SOURCE).items()}
    if own_dll := newtonsoft.own_dll(site):
        own = manifest.of_package(SOURCE)
        del own["dependencies"][newtonsoft.PACKAGE]
        files["package.json"] = (json.dumps(own, indent=2) + "\n").encode()
        plan.notes.append(f"The package uses the project's own {own_dll}.")
    elif not found and not newtonsoft.is_cached(site):
        plan.notes.append("Unity may download its Newtonsoft Json package once, which the bridge depends on.")
    plan.add("package", folder, sync(folder, files, force=force))
    return None


def remove(plan: Plan, *, force: bool) -> Installed | None:
    """Returns the project's package if it is not ours to remove."""
    site, found = plan.site, find(plan.site)
    if found and found.folder and found.ours:
        plan.add("package", found.folder, sync(found.folder, {}, force=force))
        manifest.unlock(plan, NAME)
        if script := dependent_script(site, found.folder):
            plan.notes.append(f"{site.name(script)} uses the bridge's API, and will not compile without it.")
    elif found:
        step = "remove it in Unity's Package Manager" if found.requested else "delete that folder"
        plan.notes.append(f"The package comes from {found.origin(site)}, not from init. If it should go, {step}.")
        return found
    return None


def _version(folder: Path) -> str | None:
    return str(version) if (version := manifest.of_package(folder).get("version")) else None
