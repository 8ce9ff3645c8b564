"""Every switch with its default. README.md says what each does, and on what evidence."""

from typing import Any

AT_LAUNCH: dict[str, Any] = {
    "args": [],
    "batchmode": False,
    "clone": False,
    "exit_raises_quitting": True,
    "global_log": False,
    "hold_at_launch": [],
    "import_worker": False,
    "licensed": True,
    "log_file": None,
    "missing": [],
    "startup_errors": "safe_mode",
}

AT_ANY_TIME: dict[str, Any] = {
    "animation_mode": None,
    "auto_refresh": 1,
    "ban_stops_refresh": False,
    "build_crashes": False,
    "build_error": None,
    "build_trusts_stamps": False,
    "collapse_merges_rows": True,
    "compile_during_play": 0,
    "compiler_cache": True,
    "compiler_messages_reach_callbacks": True,
    "copy_identical_assemblies": False,
    "copy_saves_assets": False,
    "single_saves_ask": False,
    "culture": "en-US",
    "debug_code": False,
    "dedicated_server": False,
    "delay_call_starved": False,
    "did_reload_scripts_first": True,
    "extra_reloads": 0,
    "failing_asset_calls": [],
    "failure_flag_before_events": False,
    "focused": False,
    "game_stalls": False,
    "input_drops_events": False,
    "installed_targets": ["Android"],
    "lock_holds": "compile",
    "offline": False,
    "physical_source_paths": False,
    "play_drops_log_callback": False,
    "play_reloads": True,
    "player_errors_set_failure_flag": False,
    "player_scripts_count_as_build": True,
    "refresh_misses_edits": False,
    "refresh_misses_new_files": False,
    "refresh_resolves": False,
    "refresh_returns": "requested",
    "refuse_to_load": [],
    "registered_after_reload": True,
    "reload_after_failure": False,
    "reload_leaves_threads": False,
    "reload_scene_raises_opened": True,
    "undo_cleans_scene": False,
    "reload_when_unchanged": True,
    "replay_warnings": False,
    "resolve_ms": 50,
    "restore_raises_opened": True,
    "scene_dialog": "refresh",
    "secondary_process": False,
    "setup_errors_set_failure_flag": True,
    "shader_errors_at_import": True,
    "signal_tick": "other_thread",
    "step_is_immediate": False,
    "test_cleanup_ticks": 1,
    "tests_break": None,
    "tests_reload_at": [],
    "throwing_subscribers": [],
    "tick_ms": 4,
    "ticks_before_reload": 0,
    "unlisted_scripts": [],
}

AT_ANY_TIME |= {
    "closed_views": [],
    "front_tab": "game",
    "game_view_gizmos": False,
    "game_view_size": [640, 360],
    "hdr_game_view": False,
    "linear_colour": False,
    "minimised": False,
    "no_graphics": False,
    "pipeline_render_is_blank": False,
    "profiler_history": 300,
    "render_pipeline": False,
    "repaint_immediately_draws": True,
    "shader_compile_ticks": 0,
    "uv_starts_at_top": True,
}

AT_ANY_TIME |= {
    "build_is_cancelled": False,
    "package_requests_survive": True,
    "package_reply_after_reload": False,
    "pixel_ratio": 1,
    "reload_after_build": False,
}

DEFAULTS = AT_LAUNCH | AT_ANY_TIME

_CHOICES: dict[str, tuple[object, ...]] = {
    "auto_refresh": (0, 1, 2),
    "compile_during_play": (0, 1, 2),
    "front_tab": ("game", "scene"),
    "lock_holds": ("compile", "reload"),
    "refresh_returns": ("requested", "started", "finished"),
    "scene_dialog": ("refresh", "later"),
    "signal_tick": ("other_thread", "any_thread", "never"),
    "startup_errors": ("safe_mode", "ignore"),
    "tests_break": (None, "error", "silent"),
}


def checked(switches: dict[str, Any], known: dict[str, Any]) -> dict[str, Any]:
    """Refuse a misspelt switch, which would otherwise test the default in silence."""
    for name, value in switches.items():
        if name not in known:
            problem = "can be set only at launch" if name in AT_LAUNCH else "is not a switch"
            raise ValueError(f"{name} {problem}.")
        if name in _CHOICES and value not in _CHOICES[name]:
            raise ValueError(f"{name} must be one of {_CHOICES[name]}.")
        if isinstance(known[name], list) and not isinstance(value, list | tuple):
            raise ValueError(f"{name} must be a list.")
        if isinstance(known[name], bool) != isinstance(value, bool):
            raise ValueError(f"{name} cannot be {value!r}.")
    return switches
