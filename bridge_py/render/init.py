from __future__ import annotations

from . import Envelope, count


def report(envelope: Envelope) -> list[str]:
    result = envelope["result"]
    dry = result["dry_run"]
    package = f"{result['package']} (version {result['version']})"
    changes = ", ".join(f"{count(result[k], 'file')} {k}" for k in ("added", "updated", "removed") if result[k])
    lines = [f"{'Would write' if dry else 'Wrote'} {package}: {changes}." if changes else f"{package} is up to date."]
    if result["recorded_in"]:
        verb = "Would record" if dry else "Recorded"
        lines.append(f"{verb} the project in {result['recorded_in']}, so calls from the repository's root find it.")
    if result["own_newtonsoft"]:
        lines.append(f"The package uses the project's own {result['own_newtonsoft']}.")
    elif result["may_download"]:
        lines.append("Unity may download its Newtonsoft Json package once, which the bridge depends on.")
    if dry:
        lines.append("Nothing was changed.")
    elif changes:
        lines.append("Next: open the project in Unity or, if it is open, click its window once to import the package.")
        lines.append("Then run `unity-bridge compile`.")
    return lines
