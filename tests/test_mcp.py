"""`mcp`, as a process on stdio, through the SDK's own client."""

import base64
import io
import json
import math
import re
import subprocess
import sys

import anyio
import pytest
from harness import BROKEN_LINE, PROGRAM, until
from mcp import Client, MCPError, StdioServerParameters, types
from PIL import Image

from bridge_py import Bridge
from bridge_py.catalog import builtin_commands
from bridge_py.mcp_server.tools import Toolbox

pytestmark = pytest.mark.anyio
NEW_COMMAND = """
[UnityAgentBridge.BridgeCommand("Say hello.", ReadOnly = true)]
class HelloCommand : UnityAgentBridge.Command
{
    public override UnityAgentBridge.Reply Run() => UnityAgentBridge.Reply.Success("hello");
}
"""


@pytest.fixture(scope="module")
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="module")
def game(shared_game):
    return shared_game(probes=True).launch()


def connect(folder, **options):
    return Client(StdioServerParameters(command=PROGRAM, args=["mcp"], cwd=folder), **options)


@pytest.fixture(scope="module")
async def client(game):
    async with connect(game.path) as client:
        yield client


async def call(client, tool, exit=0, /, **arguments):
    result = await client.call_tool(tool, arguments)
    assert (result.meta["exit_code"], result.is_error) == (exit, exit != 0), result
    return result.content[0].text


async def when(condition):
    return await anyio.to_thread.run_sync(until, condition)


def tokens(tools):
    """Errs high: a token for every two marks, and for each word or number, and more for a long one."""
    pieces = re.findall(r"[A-Z]?[a-z]+|[A-Z]{1,2}|\d{1,3}|[^\sA-Za-z\d]{1,2}", json.dumps(tools, separators=(",", ":")))
    return sum(math.ceil(len(piece) / 9) for piece in pieces)


async def test_the_tools_are_the_catalog_in_under_4000_tokens(client):
    listed = (await client.list_tools()).tools
    assert tokens([tool.model_dump(by_alias=True, exclude_none=True) for tool in listed]) < 4000
    tools = {tool.name: tool for tool in listed}
    reads = {name for name, tool in tools.items() if tool.annotations and tool.annotations.read_only_hint}
    assert reads >= {"status", "check", "console", "query"} and not reads & {"exec", "run", "compile", "input"}
    assert tools["compile"].input_schema["properties"]["force"]["type"] == "boolean"
    assert "key(keys)" in tools["input"].description and "verify" in tools["run"].description
    words = set(re.findall(r"[\w-]+", " ".join(f"{tool.name} {tool.description}" for tool in listed)))
    assert words >= {"spawn", "append", "echo"}
    for name, spec in builtin_commands().items():
        assert {name, name.partition("-")[2]} & words or name in ("hook", "mcp") or spec["group"] == "Version 1"


def test_any_number_of_custom_commands_fits_and_stays_callable():
    template = builtin_commands()["compile"] | {"class": "Game.Command", "group": "Project"}
    for number in (1, 400):
        own = {name: template | {"name": name} for name in (f"bake-level-{n}" for n in range(number))}
        toolbox = Toolbox(own | builtin_commands())
        assert tokens(toolbox.tools) < 4000 and "bake-level-0" in json.dumps(toolbox.tools)
        assert all(toolbox.resolve("run", {"command": name})[0] is own[name] for name in own)


async def test_answers_are_the_command_lines(client, game):
    assert await call(client, "exec", code="6 * 7") == game.run("exec", "6 * 7").out.strip()
    half = '"a" + (char)0xD800'
    assert await call(client, "exec", code=half) == game.run("exec", half).out.strip()
    cut = await call(client, "echo", pad=50_000)
    assert cut == game.run("echo", "--pad", 50_000).out.strip() and len(cut) < 8000
    assert len(await call(client, "query", command="echo", params={"pad": 50_000, "full": True})) > 50_000
    assert json.loads(await call(client, "echo", press="page-up", times="3", json=True))["result"]["times"] == 3
    assert await call(client, "profiler", command="status") == game.run("profiler", "status").out.strip()
    game.greet("Oops")
    assert (await call(client, "check", 1)).startswith(BROKEN_LINE)
    game.greet('"Ready"')
    assert "passed" in await call(client, "run", command="scenario", files=["Scenarios/walk.toml"])


async def test_a_wrong_call_is_told_what_is_right_and_changes_nothing(client, game):
    before = game.effects()
    wrong = await call(client, "input", 2, command="key", params={"kyes": ["W"]})
    assert "Did you mean keys?" in wrong and "\n  frames (integer" in wrong
    assert "from 1 up to 9" in await call(client, "echo", 2, times=10)
    assert "Did you mean key?" in await call(client, "input", 2, command="kye")
    with pytest.raises(MCPError, match="Did you mean compile") as unknown:
        await client.call_tool("compiel", {})
    assert unknown.value.code == types.INVALID_PARAMS
    assert "a number" in await call(client, "status", 2, timeout="soon")
    assert "never ends" in await call(client, "compile", 2, watch=True)
    assert "No code" in await call(client, "exec", 2)
    for arguments in ({}, {"command": "mcp"}, {"command": "append", "params": "x"}):
        await call(client, "run", 2, **arguments)
    assert game.effects() == before


async def test_a_read_only_tool_cannot_change_anything(client, game):
    await call(client, "run", command="log", message="kept")
    assert "`run`" in await call(client, "query", 2, command="append")
    assert "`run`" in await call(client, "console", 2, Clear="true")
    assert "`run`" in await call(client, "query", 2, command="screenshot", params={"path": "Assets/Logo.png"})
    assert "kept" in await call(client, "console")
    await call(client, "run", command="console", clear=True)
    assert "kept" not in await call(client, "console")


async def test_a_screenshot_comes_as_an_image_that_a_model_accepts(client, game):
    text, image = (await client.call_tool("screenshot", {})).content
    with open(text.text.split("\n")[0], "rb") as saved:
        assert (base64.b64decode(image.data), image.mime_type) == (saved.read(), "image/png")
    _, note, image = (await client.call_tool("screenshot", {"view": "scene", "width": 2400, "height": 120})).content
    assert Image.open(io.BytesIO(base64.b64decode(image.data))).size == (2000, 100) and "2000x100" in note.text
    steps = [{"command": "screenshot"}] * 2
    batch = await client.call_tool("run", {"command": "batch", "params": {"commands": steps}})
    assert [block.type for block in batch.content] == ["text", "image", "image"]


async def test_a_long_call_reports_progress_lets_others_through_and_can_be_cancelled(client, game):
    (game.path / "effects.txt").unlink(missing_ok=True)
    reports = []

    async def progress(step, total, message):
        reports.append((step, message))

    async def echo(number):
        assert json.loads(await call(client, "echo", x=number))["x"] == number

    async with anyio.create_task_group() as long_call:
        long_call.start_soon(client.call_tool, "append", {"line": "long", "until": "never"}, None, progress)
        await when(lambda: any("lingering" in message for _, message in reports))
        async with anyio.create_task_group() as reads:
            for number in range(50):
                reads.start_soon(echo, number)
        async with anyio.create_task_group() as queued:
            queued.start_soon(client.call_tool, "append", {"line": "queued"})
            await when(lambda: len(Bridge(game.path).jobs()) == 2)
            queued.cancel_scope.cancel()
        await when(lambda: len(Bridge(game.path).jobs()) == 1)
        long_call.cancel_scope.cancel()
    await when(lambda: "cancelled" in game.effects())
    await call(client, "append", line="after")
    assert game.effects() == ["long", "cancelled", "after"]
    assert [step for step, _ in reports] == list(range(1, len(reports) + 1))


async def test_a_detached_job_outlives_a_cancelled_wait(client, game):
    id = (await call(client, "append", 4, line="detached", until="go", detach=True)).split()[-1]
    async with anyio.create_task_group() as waiting:

        async def cancel(*_):
            waiting.cancel_scope.cancel()

        waiting.start_soon(client.call_tool, "wait", {"id": id}, None, cancel)
    assert "do not send it again" in await call(client, "wait", 4, id=id, timeout=0.3)
    game.write("go", "")
    assert await call(client, "wait", id=id) == "detached"


async def test_clients_of_both_protocol_eras_hear_of_a_new_command(client, game):
    told = anyio.Event()

    async def notice(message):
        if isinstance(message, types.ToolListChangedNotification):
            told.set()

    async with connect(game.path, mode="legacy", message_handler=notice) as older:
        for each in (client, older):
            assert "hello" not in (await each.list_tools()).model_dump_json()
        async with client.listen(tools_list_changed=True) as changes:
            game.write("Assets/Editor/HelloCommand.cs", NEW_COMMAND)
            await call(older, "compile")
            with anyio.fail_after(30):
                await anext(aiter(changes))
                await told.wait()
        assert "hello" in (await older.list_tools()).model_dump_json() and await call(client, "hello") == "hello"


def test_stdout_is_only_the_wire_and_a_client_that_leaves_takes_its_job_along(game, tmp_path):
    (game.path / "effects.txt").unlink(missing_ok=True)
    server = game.start("mcp", "--debug", "--verbose", cwd=tmp_path, stdin=subprocess.PIPE)

    def send(method, params, **id):
        print(json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **id}), file=server.stdin, flush=True)

    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    send("initialize", hello, id=1)
    assert json.loads(server.stdout.readline())["result"]["capabilities"]["tools"]["listChanged"]
    send("notifications/initialized", {})
    send("tools/call", {"name": "status"}, id=2)
    assert "no Unity project" in json.loads(server.stdout.readline())["result"]["content"][0]["text"]
    arguments = {"command": "append", "params": {"until": "never", "project": str(game.path)}}
    send("tools/call", {"name": "run", "arguments": arguments}, id=3)
    until(game.effects)
    run = server.finish()
    assert run.code == 0 and all("jsonrpc" in json.loads(line) for line in run.out.splitlines())
    assert game.effects() == ["ran", "cancelled"]


def test_without_the_sdk_it_says_what_to_install():
    code = "import sys, bridge_py.__main__ as m; sys.modules['mcp'] = None; m.main()"
    done = subprocess.run([sys.executable, "-c", code, "mcp"], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (3, "") and "mcp>=2,<3" in done.stderr
