"""Runs OpenSCAD on the models."""
from pathlib import Path

from .paths import MODELS
from .tools import run

PRINTED = ["test-square", "shim", "token", "base", "holder", "baffle"]
CUT = ["test-square-sheets", "slats", "token-layers", "reed-gauge"]
OPENSCAD = ["openscad", "--hardwarnings"]


def export(part: str, *files: Path, **sizes: float) -> None:
    """Each file's suffix chooses its format. The sizes override dimensions.scad."""
    run(*OPENSCAD, MODELS / "part.scad", f'-Dpart="{part}"', *definitions(sizes), *(f"-o{file}" for file in files))


def definitions(sizes: dict[str, float]) -> list[str]:
    return [f"-D{name}={value}" for name, value in sizes.items()]
