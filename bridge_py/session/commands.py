"""The Editor's commands as typed methods."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from typing import Any

from ..results import BatchResult, CompileResult, PictureResult, PlayResult, Response, TestResult
from .records import Records

# The Editor ends a `wait-for` itself, and its answer needs time to arrive.
WAIT_MARGIN = 10.0


class Commands(Records):
    """A method for each of the Editor's commands that is more than `call`."""

    def compile(
        self,
        *,
        force: bool = False,
        warnings: bool = False,
        warnings_as_errors: bool = False,
        stop_play: bool = False,
        player: bool = False,
        target: str | None = None,
    ) -> CompileResult:
        """Compiles every saved script and loads the new code."""
        response = self.call(
            "compile",
            force=force,
            warnings=warnings,
            warnings_as_errors=warnings_as_errors,
            stop_play=stop_play,
            player=player,
            target=target,
        )
        return CompileResult(response.envelope)

    def refresh(self, *, stop_play: bool = False, force: bool = False) -> CompileResult:
        """Imports changed assets and waits until Unity has settled."""
        return CompileResult(self.call("refresh", stop_play=stop_play, force=force).envelope)

    def test(self, *, junit: str | os.PathLike[str] | None = None, **options: Any) -> TestResult:
        """Compiles and runs tests. The options are the command's, such as `mode` and `filter`."""
        return self._with_tests("test", junit, options)

    def verify(self, *, junit: str | os.PathLike[str] | None = None, **options: Any) -> TestResult:
        """Checks scripts, shaders, the player's scripts, tests and the log. The options are the command's."""
        return self._with_tests("verify", junit, options)

    def _with_tests(self, action: str, junit: str | os.PathLike[str] | None, options: dict[str, Any]) -> TestResult:
        if junit is None:
            return TestResult(self.send(action, options).envelope)

        from ..junit.report import with_junit

        return TestResult(with_junit(junit, lambda: self.send(action, options | {"cases": True}), options).envelope)

    def exec(self, code: str, **options: Any) -> Response:
        """Runs C# in the Editor. The result has `value` if `returned`, and `logs`; the options are the command's."""
        return self.call("exec", code=code, **options)

    def play(
        self, scene: str | None = None, *, dirty: str | None = None, stop_play: bool = False, force: bool = False
    ) -> PlayResult:
        """Compiles, enters Play Mode, and returns once the game runs. `dirty` is "save" or "discard"."""
        return PlayResult(self.call("play", scene=scene, dirty=dirty, stop_play=stop_play, force=force).envelope)

    def stop(self, *, force: bool = False) -> PlayResult:
        """Leaves Play Mode, and puts back what `play` changed. Another agent's takes `force`."""
        return PlayResult(self.call("stop", force=force).envelope)

    def pause(self) -> PlayResult:
        return PlayResult(self.call("pause").envelope)

    def resume(self) -> PlayResult:
        return PlayResult(self.call("resume").envelope)

    def step(self, frames: int = 1) -> PlayResult:
        """Runs so many frames, and leaves the game paused."""
        return PlayResult(self.call("step", frames=frames).envelope)

    def wait_for(
        self, condition: str | None = None, *, timeout: float | None = None, detach: bool = False, **options: Any
    ) -> PlayResult:
        """Waits for a C# condition, or for `log`, `frames` or `seconds`. At `timeout` it fails with "timed_out"."""
        params = {"condition": condition, "timeout": timeout, **options}
        patience = None if timeout is None else timeout + WAIT_MARGIN
        return PlayResult(self.send("wait-for", params, detach=detach, timeout=patience).envelope)

    def press(self, *keys: str, frames: int | None = None, seconds: float | None = None) -> PlayResult:
        """Presses keys together, holds them, and releases them."""
        return PlayResult(self.call("input-key", keys=keys, frames=frames, seconds=seconds).envelope)

    def click(self, target: str | tuple[float, float], *, button: str = "left") -> PlayResult:
        """Clicks a uGUI element by its path, or the mouse at pixels from the bottom left."""
        where = {"object": target} if isinstance(target, str) else {"x": target[0], "y": target[1]}
        return PlayResult(self.send("input-click", {"button": button, **where}).envelope)

    def input(self, *steps: str) -> PlayResult:
        """Sends steps such as "down W", "wait 30", "up W", "move 10 20" and "scroll 0 1"."""
        return PlayResult(self.call("input-sequence", steps=steps).envelope)

    def batch(
        self,
        steps: Iterable[tuple[str, Mapping[str, Any]]],
        *,
        keep_going: bool = False,
        dry_run: bool = False,
        atomic: bool = False,
    ) -> BatchResult:
        """Runs pairs of a command and its parameters as one job. A wrong step raises `UsageError`, and none runs."""
        commands = [{"command": command, "params": dict(params)} for command, params in steps]
        response = self.call("batch", commands=commands, keep_going=keep_going, dry_run=dry_run, atomic=atomic)
        return BatchResult(response.envelope)

    def screenshot(self, path: str | os.PathLike[str] | None = None, **options: Any) -> PictureResult:
        """Saves a picture, by default of the Game view and in Logs/unity-bridge. The options are the command's."""
        from ..pictures.places import editor_params

        params = editor_params(self.project, "screenshot", options | {"path": path})
        return PictureResult(self.send("screenshot", params).envelope)

    def record(self, path: str | os.PathLike[str] | None = None, **options: Any) -> PictureResult:
        """Records the Game view into a folder. The result also has `sheet` and `gif`."""
        return PictureResult(self.send("record", self.recording_params(options | {"path": path})).envelope)

    def recording_params(self, params: Mapping[str, Any]) -> dict[str, Any]:
        """A recording that need not enter Play Mode holds no turn, so that input can be sent meanwhile."""
        from ..pictures.places import editor_params

        sent = editor_params(self.project, "record", params)
        return sent | {"no_play": True} if self.editor().state.get("playing") else sent
