"""The block that tells an agent, in every conversation, what this project is and how to check its work."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from ..files import text_of
from ..unity.installs import known_version
from . import facts, manifest, third_party
from .agents import AGENTS, detected, home
from .plan import Plan
from .site import Site
from .text import Block, TextFile

HABITS = [
    "- After each edit to a script, run `unity-bridge check`. Before running anything, run `unity-bridge compile`.",
    "- Before you say that you are done, run `unity-bridge verify`. Only exit code 0 means success.",
    "- Exit 3: it did not run, so follow the message. 4: still running, so `wait`. 5: unknown, so look; never resend.",
    "- Look an API up with `unity-bridge describe-type NAME` or `unity-bridge docs Type.member`. Do not guess.",
    "- Never kill Unity, start a second Editor on the project, or edit scene or prefab YAML by hand.",
    "- `unity-bridge --help` lists the rest. If the command is missing, say that your changes are unchecked.",
]


class Rules:
    def __init__(self, site: Site) -> None:
        manifest.require(site)
        self._site = site
        self.assets = third_party.in_use(site)
        self._facts = [
            f"- Unity version: {known_version(str(site.project)) or 'not known'}.",
            f"- Render pipeline: {facts.render_pipeline(site)}.",
            f"- Input: {facts.input_system(site)}.",
            *(f"- Uses {name}: {advice}." for name, advice in self.assets.items()),
        ]

    def lines(self, folder: Path) -> list[str]:
        where = f" in `{label}`" if (label := _label(self._site, folder)) else ""
        source = (
            f"Written by `unity-bridge rules`, which replaces edits. Assets are switched in {third_party.SETTINGS}."
        )
        # The blank lines are those that Markdown formatters would add.
        return [f"<!-- {source} -->", "", f"## The Unity project{where}", "", *self._facts, *HABITS, ""]

    def text(self, agent: str) -> str:
        folder = home(self._site, agent)
        return _block(self._site, folder, agent).around(self.lines(folder))

    def put(self, plan: Plan, folder: Path, agent: str) -> None:
        path = folder / AGENTS[agent].rules
        file = TextFile(path)
        _block(self._site, folder, agent).put(file, self.lines(folder))
        plan.add("rules", path, file.changes())


def readers(site: Site) -> list[str]:
    """The agents for which to write when none is named."""
    agents, folder = detected(site), home(site, "codex")
    # .agents alone says little, since init makes it for other agents too.
    if "codex" in agents and not any((folder / sign).exists() for sign in ("AGENTS.md", ".codex")):
        agents.remove("codex")
    imports = re.search(r"@(\./)?AGENTS\.md", text_of(home(site, "claude") / "CLAUDE.md"))
    return [agent for agent in agents if not (agent == "claude" and imports and "codex" in agents)] or ["codex"]


def installed(site: Site) -> Iterator[tuple[Path, str]]:
    """Each folder and agent whose rules file has this project's block."""
    for folder in site.folders:
        for agent in AGENTS:
            path = folder / AGENTS[agent].rules
            named = "unity-bridge:" in text_of(path) and site.holds(path)
            if named and _block(site, folder, agent).lines(TextFile(path)) is not None:
                yield folder, agent


def refresh(plan: Plan) -> None:
    if blocks := list(installed(plan.site)):
        current = Rules(plan.site)
        for folder, agent in blocks:
            current.put(plan, folder, agent)


def remove(plan: Plan) -> None:
    for folder, agent in installed(plan.site):
        file = TextFile(folder / AGENTS[agent].rules)
        _block(plan.site, folder, agent).remove(file)
        plan.add("rules", file.path, file.changes())


def _label(site: Site, folder: Path) -> str:
    return "" if folder == site.project else site.project.relative_to(folder).as_posix()


def _block(site: Site, folder: Path, agent: str) -> Block:
    # Several projects may share one file.
    label = f" {name}" if (name := _label(site, folder)) else ""
    return Block(f"<!-- unity-bridge:begin{label} -->", f"<!-- unity-bridge:end{label} -->", AGENTS[agent].head)
