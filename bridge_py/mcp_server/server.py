"""The server on stdio. Only this module imports the SDK."""

from __future__ import annotations

import asyncio
import base64
import contextlib
import itertools
import os
from collections.abc import Mapping
from typing import Any

import anyio
from anyio import from_thread, to_thread
from mcp import MCPError, types
from mcp.server import NotificationOptions, Server, ServerRequestContext
from mcp.server.session import ServerSession
from mcp.server.stdio import stdio_server
from mcp.server.subscriptions import InMemorySubscriptionBus, ListenHandler, ToolsListChanged

from ..catalog import builtin_commands
from ..cli.invocation import Invocation
from ..errors import UsageError
from ..mailbox.folder import Folder
from ..pictures.inline import pictures_in
from ..version import __version__
from .call import Progress, ToolCall
from .tools import NO_TOOL, Toolbox

INSTRUCTIONS = (
    "Drives an open Unity Editor. `check` after editing scripts, `compile` before running anything, and `run` verify "
    "before saying done. `list` shows any command's parameters. Messages speak of the command line: "
    "`unity-bridge wait ID` is the `wait` tool, and --stop-play the parameter stop_play. "
    "Never repeat a command that is still running or whose outcome is unknown."
)
LOOK_EVERY = 0.5
# The Editor queues no more than this.
MAX_CALLS = 256


class Door:
    def __init__(self, call: Invocation) -> None:
        self._call = call
        self._options: Mapping[str, Any] = {**call.options, "quiet": False}
        self._builtin = builtin_commands()
        self._stamp: object = ()
        self._toolbox = Toolbox(self._builtin)
        self._listed: list[dict[str, Any]] | None = None
        self._session: ServerSession | None = None
        self._bus = InMemorySubscriptionBus()
        # Not the default limiter, whose threads also read the wire: long calls would shut out their own cancellation.
        self._threads = anyio.CapacityLimiter(MAX_CALLS)

    async def serve(self) -> None:
        server = Server(
            "unity-bridge",
            version=__version__,
            instructions=INSTRUCTIONS,
            on_list_tools=self._list_tools,
            on_call_tool=self._call_tool,
            on_subscriptions_listen=ListenHandler(self._bus),
        )
        async with stdio_server() as (read, write), anyio.create_task_group() as tasks:
            tasks.start_soon(self._announce_changes)
            await server.run(read, write, server.create_initialization_options(NotificationOptions(tools_changed=True)))
            tasks.cancel_scope.cancel()

    def _current(self) -> Toolbox:
        stamp = None
        with contextlib.suppress(OSError, UsageError):
            stat = os.stat(Folder(self._call.bridge.project).at("catalog.json"))
            stamp = stat.st_mtime_ns, stat.st_size
        if stamp != self._stamp:
            self._stamp, self._toolbox = stamp, Toolbox(self._call.project_commands() | self._builtin)
        return self._toolbox

    async def _list_tools(self, ctx: ServerRequestContext[Any], params: object) -> types.ListToolsResult:
        self._listed = self._current().tools
        # A client that shook hands is told unasked. A later one listens.
        self._session = None if ctx.protocol_version in types.version.MODERN_PROTOCOL_VERSIONS else ctx.session
        return types.ListToolsResult(tools=list(map(types.Tool.model_validate, self._listed)))

    async def _announce_changes(self) -> None:
        while True:
            await anyio.sleep(LOOK_EVERY)
            if self._listed is not None and (tools := self._current().tools) != self._listed:
                self._listed = tools
                await (
                    self._session.send_tool_list_changed() if self._session else self._bus.publish(ToolsListChanged())
                )

    async def _call_tool(
        self, ctx: ServerRequestContext[Any], params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        steps = itertools.count(1)

        def report(message: str) -> None:
            with contextlib.suppress(Exception, asyncio.CancelledError):
                from_thread.run(ctx.session.report_progress, next(steps), None, message)

        call = ToolCall(self._options, Progress(report, _is_cancelled))
        return await to_thread.run_sync(_result, call, self._current(), params, limiter=self._threads)


def _is_cancelled() -> bool:
    try:
        from_thread.check_cancelled()
    except asyncio.CancelledError:
        return True
    return False


def _result(call: ToolCall, toolbox: Toolbox, params: types.CallToolRequestParams) -> types.CallToolResult:
    code = call.run(toolbox, params.name, params.arguments or {})
    if call.error and call.error.code == NO_TOOL:
        # The protocol counts this among its own errors, and not among a tool's.
        raise MCPError(types.INVALID_PARAMS, _encodable(str(call.error)))
    pictures, notes = pictures_in([response.envelope for response in call.responses])
    texts = ["\n".join(call.texts), *notes]
    content: list[types.ContentBlock] = [types.TextContent(text=_encodable(text)) for text in texts]
    content += [types.ImageContent(data=base64.b64encode(data).decode(), mime_type=kind) for data, kind in pictures]
    return types.CallToolResult(content=content, is_error=code != 0, _meta={"exit_code": code})


def _encodable(text: str) -> str:
    """C# strings may hold half a surrogate pair, which the wire's UTF-8 cannot."""
    return text.encode(errors="backslashreplace").decode()
