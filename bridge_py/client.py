"""The typed library. Every front end goes through it."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import TYPE_CHECKING, Any

from .errors import BridgeError, CannotTell, NotRun, StillRunning, UsageError
from .files import read_bytes, read_object
from .mailbox.folder import Folder
from .mailbox.liveness import SILENT_AFTER, EditorView, look
from .project import find_project
from .results import BatchResult, CheckResult, CompileResult, PictureResult, PlayResult, Response, TestResult
from .version import PROTOCOL, __version__

if TYPE_CHECKING:
    from .mailbox.waiting import Progress

# Under the two minutes after which agents' shells give up.
DEFAULT_TIMEOUT = 100.0
# The Editor ends a `wait-for` itself, and its answer needs time to arrive.
WAIT_MARGIN = 10.0
CONSOLE_LIMIT = 30
WRONG_USAGE = ("unknown_action", "invalid_params", "bad_request")


class Bridge:
    """One Unity project. A command that ran gives a `Response`; any other ending raises a `BridgeError`.

    `progress` is called with the Editor's state and the seconds waited; `trace` with each request and response.
    """

    def __init__(
        self,
        project: str | os.PathLike[str] | None = None,
        *,
        timeout: float = DEFAULT_TIMEOUT,
        agent: str | None = None,
        progress: Progress | None = None,
        trace: Callable[[str, Any], None] | None = None,
    ) -> None:
        self.project = find_project(project)
        self.timeout = timeout
        self.agent = agent
        self._progress = progress
        self._trace = trace or (lambda label, value: None)
        self._folder = Folder(self.project)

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

    def check(
        self, *paths: str | os.PathLike[str], warnings: bool = False, warnings_as_errors: bool = False
    ) -> CheckResult:
        """Whether the saved scripts would compile. Unity is not disturbed. Paths are relative to the project."""
        from .compiler import check

        options = {"warnings": warnings, "warnings_as_errors": warnings_as_errors}
        self._trace("request", {"action": "check", "params": {"path": list(map(str, paths)), **options}})
        return CheckResult(self._finish(check(self.project, paths, timeout=self.timeout, **options)).envelope)

    def refresh(self, *, stop_play: bool = False) -> CompileResult:
        """Imports changed assets and waits until Unity has settled."""
        return CompileResult(self.call("refresh", stop_play=stop_play).envelope)

    def test(self, *, junit: str | os.PathLike[str] | None = None, **options: Any) -> TestResult:
        """Compiles and runs tests. The options are the command's, such as `mode` and `filter`."""
        return self._with_tests("test", junit, options)

    def verify(self, *, junit: str | os.PathLike[str] | None = None, **options: Any) -> TestResult:
        """Checks scripts, shaders, the player's scripts, tests and the log. The options are the command's."""
        return self._with_tests("verify", junit, options)

    def _with_tests(self, action: str, junit: str | os.PathLike[str] | None, options: dict[str, Any]) -> TestResult:
        if junit is None:
            return TestResult(self.send(action, options).envelope)

        from .junit_report import with_junit

        keep = options.get("cases", False)
        return TestResult(with_junit(junit, lambda: self.send(action, options | {"cases": True}), keep).envelope)

    def exec(self, code: str, **options: Any) -> Response:
        """Runs C# in the Editor. The result has `value` if `returned`, and `logs`; the options are the command's."""
        return self.call("exec", code=code, **options)

    def play(self, scene: str | None = None, *, dirty: str | None = None, stop_play: bool = False) -> PlayResult:
        """Compiles, enters Play Mode, and returns once the game runs. `dirty` is "save" or "discard"."""
        return PlayResult(self.call("play", scene=scene, dirty=dirty, stop_play=stop_play).envelope)

    def stop(self) -> PlayResult:
        """Leaves Play Mode, and puts back what `play` changed."""
        return PlayResult(self.call("stop").envelope)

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

    def call(self, action: str, /, **params: Any) -> Response:
        """Runs any command in the Editor's catalog, at most once."""
        return self.send(action, params)

    def start(self, action: str, /, **params: Any) -> str:
        """Hands a command over without waiting for it, and returns the id for `wait`."""
        try:
            return str(self.send(action, params, detach=True).id)
        except StillRunning as accepted:
            return str(accepted.id)

    def send(
        self, action: str, params: Mapping[str, Any], *, detach: bool = False, timeout: float | None = None
    ) -> Response:
        from .mailbox.sender import send

        editor = self.editor()
        if editor.state.get("protocol") != PROTOCOL:
            raise NotRun(
                "version_mismatch",
                f"The project's package is version {editor.state.get('package')}, and this program, version "
                f"{__version__}, cannot talk to it. Run `unity-bridge init`, then click Unity's window.",
            )
        request = {"id": os.urandom(6).hex(), "action": action, "params": dict(params), "protocol": PROTOCOL}
        request |= {"instance": editor.state["instance"], "agent": self.agent, "detach": detach}
        self._trace("request", request)
        timeout = self.timeout if timeout is None else timeout
        return self._finish(send(self._folder, editor, request, timeout, self._progress))

    def batch(
        self, steps: Iterable[tuple[str, Mapping[str, Any]]], *, keep_going: bool = False, dry_run: bool = False
    ) -> BatchResult:
        """Runs pairs of a command and its parameters as one job. A wrong step raises `UsageError`, and none runs."""
        commands = [{"command": command, "params": dict(params)} for command, params in steps]
        return BatchResult(self.call("batch", commands=commands, keep_going=keep_going, dry_run=dry_run).envelope)

    def screenshot(self, path: str | os.PathLike[str] | None = None, **options: Any) -> PictureResult:
        """Saves a picture, by default of the Game view and in Logs/unity-bridge. The options are the command's."""
        from .pictures.places import editor_params

        params = editor_params(self.project, "screenshot", options | {"path": path})
        return PictureResult(self.send("screenshot", params).envelope)

    def record(self, path: str | os.PathLike[str] | None = None, **options: Any) -> PictureResult:
        """Records the Game view into a folder. The result also has `sheet` and `gif`."""
        from .pictures.places import recording_params

        return PictureResult(self.send("record", recording_params(self, options | {"path": path})).envelope)

    def scenario(
        self,
        *files: str | os.PathLike[str],
        out: str | os.PathLike[str] | None = None,
        junit: str | os.PathLike[str] | None = None,
        dirty: str | None = None,
        stop_play: bool = False,
    ) -> Response:
        """Runs play tests from TOML files. If the scripts do not compile, the response is the gate's."""
        from .scenario.suite import run_scenarios

        return run_scenarios(self, files, out, junit, dirty, stop_play)

    def describe_type(self, name: str, **options: Any) -> Response:
        """A loaded type's members, and its `pitfalls` if it has any. The options are the command's."""
        from .docs.pitfalls import with_pitfalls

        return with_pitfalls(self.call("describe-type", name=name, **options))

    def docs(self, name: str, *, unity: str | None = None) -> Response:
        """An entry of Unity's reference, with no Editor. If there is none, the result has `suggestions`."""
        from .docs.lookup import look_up

        return look_up(self.project, name, unity)

    def commands(self) -> dict[str, dict[str, Any]]:
        """Each command's help and parameters, the project's own included, with no Editor."""
        from .catalog.project import commands_of

        return commands_of(self.project)[0]

    def wait(self, id: str) -> Response:
        """The result of a command that was detached, or that outlasted its timeout."""
        from .mailbox.sender import collect

        return self._finish(collect(self._folder, look(self._folder), _checked(id), self.timeout, self._progress))

    def cancel(self, id: str) -> Response:
        """Withdraws a waiting command, even from a blocked Editor, or stops a running job at its next step."""
        self._folder.refuse_links()
        if os.path.exists(self._folder.queued(_checked(id))) and self._folder.withdraw(id):
            return Response.success("cancel", {"id": id, "was": "waiting"})
        return self.call("cancel", id=id)

    def editor(self) -> EditorView:
        """The Editor's state. Raises `NotRun`, with the reason, if no bridge is there."""
        editor = look(self._folder)
        if not editor.present:
            raise self._absent(editor)
        # A reload that took the package away, as a change of branch may, never ends for us.
        if editor.age > SILENT_AFTER:
            from .absence import is_installed

            if not is_installed(self.project):
                raise self._absent(editor)
        return editor

    def status(self, *, behaviours: bool = False) -> dict[str, Any]:
        """Read from files, so it answers during a compile, a reload or a dialog. Only `behaviours` asks the game."""
        editor = self.editor()
        state = editor.state
        standing = read_object(self._folder.at("compile.json")) if state.get("errors") else None
        return {
            "project": self.project,
            "condition": editor.condition,
            "summary": editor.describe(),
            "age_ms": round(editor.age * 1000),
            **{key: value for key, value in state.items() if key not in ("instance", "beat", "host", "errors")},
            "error_count": state.get("errors", 0),
            "errors": (standing or {}).get("errors", []),
            **(self._behaviours() if behaviours and state.get("playing") else {}),
        }

    def _behaviours(self) -> dict[str, Any]:
        try:
            response = self.send("behaviours", {}, timeout=min(self.timeout, SILENT_AFTER))
            problem = response.error
        except BridgeError:
            problem = "Unity did not answer"
        return {"behaviours": None, "behaviours_error": f"not known: {problem}"} if problem else dict(response.result)

    def jobs(self) -> list[dict[str, Any]]:
        """What runs and what waits."""
        from .mailbox.jobs import list_jobs

        return list_jobs(self._folder, self.editor())

    def console(
        self,
        *,
        types: Collection[str] = (),
        limit: int = CONSOLE_LIMIT,
        grep: str | None = None,
        since: int = 0,
        stacktrace: str | None = None,
    ) -> dict[str, Any]:
        """Distinct Console entries with their counts. Read from files, so it also works after a crash."""
        from .mailbox.console import query

        editor = look(self._folder)
        log = read_bytes(self._folder.at("console.jsonl"))
        result = query(log, types=types, limit=limit, grep=grep, since=since, stacktrace=stacktrace)
        # The log of an earlier run must not pass for that of an Editor in which the bridge does not run.
        if not editor.present and ((absent := self._absent(editor)).code != "no_editor" or not log):
            raise absent
        if not log:
            raise CannotTell("no_log", "The bridge's copy of the Console cannot be read just now. Try again.")
        return result | {"live": editor.present}

    def _absent(self, editor: EditorView) -> NotRun:
        from .absence import explain

        return explain(self._folder, editor)

    def _finish(self, envelope: dict[str, Any]) -> Response:
        self._trace("response", envelope)
        if envelope["action"] in ("screenshot", "record", "batch"):
            from .pictures import develop

            develop(self.project, envelope)
        if envelope["status"] != "error":
            return Response(envelope)
        code = envelope.get("code", "error")
        kind: type[BridgeError] = CannotTell
        if envelope.get("outcome") == "not_run":
            kind = UsageError if code in WRONG_USAGE else NotRun
        raise kind(code, envelope.get("error", ""), id=envelope.get("id"), result=envelope.get("result"))


def _checked(id: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", id):
        raise UsageError("usage", "An id has 1 to 64 letters, digits, '-' or '_'. `unity-bridge jobs` lists them.")
    return id
