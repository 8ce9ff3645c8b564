"""What a selftest leaves out, and why. Every report lists it, so that nothing here passes for checked."""

from __future__ import annotations


def _each(reason: str, *names: str) -> dict[str, str]:
    return dict.fromkeys(names, reason)


NOT_COVERED = {
    **_each("it edits the project's packages", "package-add", "package-remove", "package-embed"),
    **_each("it edits the project's set-up files, and asks nothing of Unity", "init", "update", "uninstall", "rules"),
    **_each("it edits the agents' own folders", "install-skill", "uninstall-skill"),
    **_each("it starts or closes the Editor", "launch", "quit-editor"),
    **_each("it is another way into the commands that are covered", "hook", "mcp"),
    **_each("it reads the same file as `status`", "ping", "health-check", "projects"),
    "selftest": "it is this command",
}

# Assumptions about Unity, under the names that cases in the family `unity` would have.
NOT_CHECKED = {
    **_each(
        "it takes a change to the project's packages",
        *("resolve_ms", "refresh_resolves", "registered_after_reload", "offline", "package_reply_after_reload"),
        "second_newtonsoft_dll",
    ),
    **_each(
        "it takes closing or starting Unity",
        *("exit_raises_quitting", "exit_menu_quits_in_call", "batchmode_exits_on_errors", "loads_amid_errors"),
        "lock_file_outlives_kill",
    ),
    **_each("it takes a person to answer the dialog", "scene_dialog", "untitled_scene_prompts", "single_saves_ask"),
    **_each("it takes a person to move the focus or the window", "focused", "minimised", "signal_tick_defeats_app_nap"),
    **_each("it would save assets or switch the target", "build_saves_assets", "build_keeps_target"),
    **_each("it would close the open scenes", "restore_raises_opened"),
}
