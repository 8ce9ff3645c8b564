from __future__ import annotations

from . import Envelope, more


def listing(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    lines = [_package(package) for package in result["packages"]] + more(envelope, "packages", "package")
    cut = envelope.get("omitted", {}).get("packages", 0)
    if rest := result["total"] - len(result["packages"]) - cut:
        lines.append(f"... and {rest} more, engine modules or dependencies; --all lists them.")
    if not lines:
        lines.append("No installed package has such a name.")
    if not result["resolved"]:
        lines.append("Packages/ has changed since Unity resolved these. `compile` takes that in.")
    return lines


def changed(envelope: Envelope) -> list[str]:
    changes = envelope["result"]["changes"]
    lines = [_change(change) for change in changes] or ["No package's version or source changed."]
    lines += more(envelope, "changes", "change")
    return [*lines, envelope.get("error") or "The scripts compile and are loaded."]


def _change(change: Envelope) -> str:
    if change["change"] == "removed":
        return f"removed {change['name']} {change['version']}"
    was = f", was {change['was']}" if change.get("was", change["version"]) != change["version"] else ""
    return f"{'now' if change['change'] == 'changed' else 'added'} {_package(change)}{was}"


def _package(package: Envelope) -> str:
    source = "" if package["source"] == "registry" else f"{package['source']} {package.get('path', '')}".strip()
    needed = f"for {', '.join(package['needed_by'])}" if package.get("needed_by") else ""
    notes = "; ".join(filter(None, (source, needed)))
    return f"{package['name']} {package['version']}{f' ({notes})' if notes else ''}"
