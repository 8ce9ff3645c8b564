"""What lies in the project: Unity's version, the package, and the agents' files."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from pathlib import Path

from ..errors import BridgeError, NotRun
from ..install import agents, facts, hooks, manifest, newtonsoft, package, rules, skill
from ..install.json_file import JsonFile
from ..install.plan import Plan
from ..install.pollers import other_poller
from ..install.program import upgrade_step
from ..install.site import Site
from ..install.sync import is_ours
from ..unity.installs import known_version
from ..version import __version__, is_newer, numbers
from .finding import Finding, note, ok, problem, split, warning

OLDEST, NEWEST = [2021, 3], [6000, 5]
UPDATE = "Run `unity-bridge update`."
OPTIONAL = {
    "com.unity.test-framework": "`test` and the tests in `verify`",
    facts.INPUT_SYSTEM: "keys and the mouse in `input`",
    "com.unity.ugui": "clicking UI by name",
}


def unity(site: Site) -> Iterator[Finding]:
    version = known_version(str(site.project))
    if version is None:
        yield problem("ProjectSettings/ProjectVersion.txt names no version.", "Restore it from version control.")
    elif numbers(version)[:2] < OLDEST:
        yield problem(f"{site.project} uses Unity {version}.", "Upgrade the project to 2021.3 or later.")
    elif numbers(version)[:2] > NEWEST:
        yield warning(f"{site.project} uses Unity {version}, which is newer than this program.", upgrade_step())
    else:
        yield ok(f"{site.project} uses Unity {version}.")


def the_package(site: Site) -> Iterator[Finding]:
    if poller := other_poller(site):
        yield problem(*poller)
    manifest.require(site)
    found = package.find(site)
    if found is None:
        yield problem("The bridge is not installed in this project.", "Run `unity-bridge init`.")
        return
    origin = found.origin(site)
    if found.version not in (None, __version__):
        yield warning(f"The package in {origin} is {found.version}, and this program is {__version__}.", found.step())
    elif found.folder is None:
        yield warning(f"Unity has not fetched the package named in {origin}.", "Open Unity, or click its window.")
    elif found.ours:
        yield _intact(site, lambda plan: package.put(plan, force=False), "Files", origin)
    else:
        yield ok(f"Version {found.version}, from {origin}.")
    if found.requested is None and package.NAME in manifest.dependencies(site):
        yield warning(f"{origin} hides the package that the manifest names.", "Remove one of the two.")
    needs = manifest.of_package(found.folder).get("dependencies", {}) if found.folder else [newtonsoft.PACKAGE]
    if newtonsoft.PACKAGE in needs and (dll := newtonsoft.own_dll(site)):
        step = UPDATE if found.ours else "Remove the package, and embed it with `unity-bridge init`."
        yield problem(f"{dll} clashes with the Newtonsoft Json that the package brings.", step)


def _intact(site: Site, put: Callable[[Plan], object], files: str, place: str) -> Finding:
    """`put` plans what `update` would do there."""
    try:
        put(plan := Plan(site))
    except NotRun as error:
        return warning(split(error)[0], "To get ours back, run `unity-bridge update --force`.")
    if any(part.changes for part in plan.parts):
        return warning(f"{files} in {place} are missing or out of date.", UPDATE)
    return ok(f"Version {__version__}, in {place}.")


def skills(site: Site) -> Iterator[Finding]:
    found = skill.places(site.folders)
    for folder in found:
        yield _skill(site, folder, site.name(folder))
    # An agent may prefer the user's own copy to the project's.
    for folder in (personal := skill.places([Path.home()])):
        yield _skill(site, folder, str(folder))
    missing = [name for name in agents.detected(site) if not skill.folder_for(site, name).exists()]
    if missing and not personal:
        yield note(f"The project has no skill for {', '.join(missing)}.", "Run `unity-bridge init`.")
    elif not found and not personal:
        yield note("No agent has the skill.", "Run `unity-bridge init --for claude`, or name another agent.")


def _skill(site: Site, folder: Path, name: str) -> Finding:
    version, ours = skill.version(folder), is_ours(folder) and site.holds(folder)
    if version != __version__:
        step = UPDATE if ours else "Update it as you installed it, or delete it and run `unity-bridge init`."
        what = f"version {version}" if version else "of no known version"
        step = upgrade_step() if is_newer(version or "") else step
        return warning(f"The skill in {name} is {what}, and this program is {__version__}.", step)
    if ours:
        return _intact(site, lambda plan: skill.put(plan, folder, force=False), "Files of the skill", name)
    return ok(f"Version {version}, in {name}.")


def the_hooks(site: Site) -> Iterator[Finding]:
    for path in (found := hooks.installed(site.folders)):
        try:
            missing = hooks.missing(JsonFile(path))
        except BridgeError as error:
            yield warning(split(error)[0], "Repair it, or Claude Code will run none of its hooks.")
            continue
        if missing:
            yield warning(f"{site.name(path)} lacks the {missing[0]} hook.", "Run `unity-bridge init --hooks`.")
        else:
            yield ok(f"In {site.name(path)}.")
    if not found and "claude" in agents.detected(site):
        yield note("The project has no hooks.", "Unless you use the plugin, run `unity-bridge init --hooks`.")


def the_rules(site: Site) -> Iterator[Finding]:
    try:
        rules.refresh(plan := Plan(site))
    except BridgeError as error:
        yield warning(*split(error))
        return
    for part in plan.parts:
        name = site.name(part.path)
        yield warning(f"The block in {name} is out of date.", UPDATE) if part.changes else ok(f"In {name}.")


def optional_packages(site: Site) -> Iterator[Finding]:
    present = facts.packages(site)
    for name, use in OPTIONAL.items():
        if name in present:
            yield ok(f"{name} is there, for {use}.")
        else:
            yield note(f"{name} is not installed.", f"For {use}, add it in Unity's Package Manager.")
