"""A bent reed survives the bending, and can be fitted."""
from typing import Iterator

from generator.dimensions import Dimensions

# Nearer than this, suppliers warn that the seal may crack.
BEND_MM = 3
CLEAR_OF_STRIP_MM = 0.5
TO_SOLDER_MM = 2


def fit(sizes: Dimensions) -> Iterator[str]:
    if (bend := round((sizes.reed_legs - sizes.reed_length) / 2, 1)) < BEND_MM:
        yield f"the legs are bent {bend} mm from the glass"
    inner_leg = sizes.reed_offset - sizes.reed_legs / 2
    if round(inner_leg + sizes.strip_offset - sizes.strip_width / 2, 1) < CLEAR_OF_STRIP_MM:
        yield "the inner leg touches the strip"
    if (left := round((sizes.reed_wire - sizes.reed_legs) / 2 - sizes.reed_height - sizes.sheet, 1)) < TO_SOLDER_MM:
        yield f"the legs stand only {left} mm out of the floor"
