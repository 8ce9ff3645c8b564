"""Well-known assets that change how code should be written, and the user's say in which are mentioned."""

from __future__ import annotations

from typing import NamedTuple

from ..catalog.validate import nearest
from ..errors import UsageError
from . import facts
from .json_file import JsonFile
from .site import Site

SETTINGS = "unity-bridge-rules.json"


class Asset(NamedTuple):
    """`signs` are package names, and the DLLs or asmdefs that its Asset Store form has, in lower case."""

    signs: tuple[str, ...]
    advice: str


ASSETS = {
    "Odin": Asset(
        ("sirenix.odininspector.attributes.dll",),
        "prefer its attributes (`Sirenix.OdinInspector`) to writing a custom inspector",
    ),
    "NaughtyAttributes": Asset(
        ("com.dbrizov.naughtyattributes", "naughtyattributes.core.asmdef"),
        "prefer its attributes to writing a custom inspector",
    ),
    "DOTween": Asset(("dotween.dll",), "tween with `DG.Tweening`, and kill a tween when its target is destroyed"),
    "PrimeTween": Asset(("com.kyrylokuzyk.primetween",), "tween with `PrimeTween.Tween`; a tween cannot be reused"),
    "UniTask": Asset(
        ("com.cysharp.unitask", "unitask.asmdef"),
        "write async code with `UniTask` (`Cysharp.Threading.Tasks`), and pass cancellation tokens",
    ),
    "UniRx": Asset(("com.neuecc.unirx", "unirx.asmdef"), "tie each subscription to its owner with `AddTo`"),
    "R3": Asset(
        ("com.cysharp.r3", "r3.dll"), "tie each subscription to its owner with `AddTo`; its API is not UniRx's"
    ),
    "VContainer": Asset(
        ("jp.hadashikick.vcontainer", "vcontainer.asmdef"), "register services in a `LifetimeScope`, not as singletons"
    ),
    "Zenject": Asset(
        ("com.svermeulen.extenject", "zenject.asmdef"), "bind services in an installer, not as singletons"
    ),
    "Mirror": Asset(("mirror.components.asmdef",), "networked scripts derive from `Mirror.NetworkBehaviour`"),
    "FishNet": Asset(
        ("com.firstgeargames.fishnet", "fishnet.runtime.asmdef"),
        "networked scripts derive from `FishNet.Object.NetworkBehaviour`",
    ),
    "PUN": Asset(("photonunitynetworking.asmdef",), "networking is Photon's `Photon.Pun`, through `PhotonView`"),
    "Fusion": Asset(("fusion.runtime.dll",), "networked scripts derive from Photon's `Fusion.NetworkBehaviour`"),
    "FMOD": Asset(("fmodunity.asmdef",), "play sound through `FMODUnity`, not `AudioSource`"),
    "Spine": Asset(
        ("com.esotericsoftware.spine.spine-unity", "spine-unity.asmdef"), "animate skeletons through `Spine.Unity`"
    ),
}


def in_use(site: Site) -> dict[str, str]:
    """Each asset's advice, by its name."""
    switches = _switches(site)
    files = site.imported_files("com.unity.", endings=(".dll", ".asmdef"))
    signs = facts.packages(site) | {path.name.lower() for path in files}
    return {name: a.advice for name, a in ASSETS.items() if switches.get(name, not signs.isdisjoint(a.signs))}


def _switches(site: Site) -> dict[str, bool]:
    path = site.project / SETTINGS
    settings = JsonFile(path).get((), dict)
    given = settings.pop("assets", {})
    if settings or not isinstance(given, dict) or not all(isinstance(on, bool) for on in given.values()):
        raise UsageError("bad_settings", f'{path} must be JSON such as {{"assets": {{"Odin": false}}}}. Repair it.')
    known = {name.lower(): name for name in ASSETS}
    for name in given:
        if name.lower() not in known:
            raise UsageError("bad_settings", f"{path} names an unknown asset, '{name}'. {nearest(name, ASSETS, 'Use')}")
    return {known[name.lower()]: on for name, on in given.items()}
