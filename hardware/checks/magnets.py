"""A piece closes its own reed, and no other. design.md explains the model."""
from typing import Iterator

import numpy as np

from generator.dimensions import Dimensions

N42_REMANENCE_MT = (1280, 1320)
PULL_IN_AMPERE_TURNS = (10, 15)
# A rule of thumb: makers rate reeds in a coil, not in a field.
MT_PER_AMPERE_TURN = (0.10, 0.15)
DROP_OUT_SHARE = 0.5
# Makers rate a straight reed, and say that bending its legs raises both limits. By how much is our allowance.
BENT = 1.2
CLOSES_BY_MT = PULL_IN_AMPERE_TURNS[1] * MT_PER_AMPERE_TURN[1] * BENT
OPENS_BY_MT = PULL_IN_AMPERE_TURNS[0] * MT_PER_AMPERE_TURN[0] * DROP_OUT_SHARE
OFF_CENTRE_MM = 5
LIFT_MM = 30


def margins(sizes: Dimensions) -> Iterator[str]:
    if (field := own_field(sizes)) < CLOSES_BY_MT:
        yield f"a piece gives its reed {field:.2f} mT, and may not close it"
    if (field := neighbours_field(sizes)) > OPENS_BY_MT:
        yield f"neighbours give an empty square {field:.2f} mT, and may hold it closed"
    if (field := lifted_field(sizes)) > OPENS_BY_MT:
        yield f"a piece lifted {LIFT_MM} mm still gives {field:.2f} mT"


def own_field(sizes: Dimensions) -> float:
    """The least, wherever the piece stands."""
    return min(abs(field_along_reed(sizes, x, y)) for x, y in _placements()) * N42_REMANENCE_MT[0]


def neighbours_field(sizes: Dimensions) -> float:
    """The most from the three squares on the reed's side, with no help from the others, whose fields oppose it."""
    return sum(max(abs(field_along_reed(sizes, x + file * sizes.square, y + sizes.square)) for x, y in _placements())
               for file in (-1, 0, 1)) * N42_REMANENCE_MT[1]


def lifted_field(sizes: Dimensions) -> float:
    return max(abs(field_along_reed(sizes, x, y, LIFT_MM)) for x, y in _placements()) * N42_REMANENCE_MT[1]


def depth(sizes: Dimensions) -> float:
    """From the magnet's lower face to the reed."""
    return sizes.magnet_floor + sizes.surface + sizes.baffle_height - sizes.reed_height


def field_along_reed(sizes: Dimensions, x: float, y: float, lift: float = 0) -> float:
    """As a share of the remanence, averaged over the reed's glass, with the magnet's faces as sheets of charge."""
    radius = sizes.magnet_diameter / 2
    rings, angles, along = np.meshgrid(radius * np.sqrt((np.arange(6) + 0.5) / 6), np.arange(12) * np.pi / 6,
                                       np.linspace(-0.45, 0.45, 10) * sizes.reed_length)
    across = x + rings * np.cos(angles)
    ahead = sizes.reed_offset + along - y - rings * np.sin(angles)
    lower, upper = (np.mean(ahead / (across ** 2 + ahead ** 2 + height ** 2) ** 1.5)
                    for height in (depth(sizes) + lift, depth(sizes) + lift + sizes.magnet_height))
    return float(radius ** 2 / 4 * (lower - upper))


def _placements() -> list[tuple[float, float]]:
    return [(distance * np.cos(angle), distance * np.sin(angle))
            for distance in np.linspace(0, OFF_CENTRE_MM, 3) for angle in np.arange(16) * np.pi / 8]
