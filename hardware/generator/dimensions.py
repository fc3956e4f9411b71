"""The sizes in models/dimensions.scad, for everything that is not OpenSCAD."""
import re
from dataclasses import dataclass

from .paths import MODELS


@dataclass(frozen=True)
class Dimensions:
    square: float
    surface: float
    baffle_height: float
    baffle_wall: float
    sheet: float
    strip_width: float
    strip_offset: float
    light_height: float
    reed_offset: float
    reed_height: float
    reed_legs: float
    reed_length: float
    reed_wire: float
    reed_diameter: float
    holder_post: float
    shim: float
    magnet_diameter: float
    magnet_height: float
    magnet_floor: float
    magnet_play: float
    token_diameter: float
    token_height: float
    base_diameter: float
    base_height: float


SIZES = Dimensions(**{
    name: float(value)
    for name, value in re.findall(r"^(\w+) *= *([\d.]+);", (MODELS / "dimensions.scad").read_text(), re.MULTILINE)
})
