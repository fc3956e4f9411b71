"""A piece does not hide its light from either seat. Only direct light counts, though white walls add to it."""
from itertools import product
from typing import Iterator

import numpy as np
from numpy.typing import NDArray

from generator.dimensions import Dimensions

EYE_HEIGHT_MM, EYE_BACK_MM = 400, 200
LEAST_SHARE = 0.10
# An ordinary piece, taken as a column as wide as its base.
PIECE_HEIGHT_MM = 90

Grid = NDArray[np.float64]


def visibility(sizes: Dimensions) -> Iterator[str]:
    for what, share in (("token", token_share(sizes)), ("piece", piece_share(sizes))):
        if share < LEAST_SHARE:
            yield f"a {what} leaves only {share:.0%} of its square's light in sight"


def token_share(sizes: Dimensions) -> float:
    """With tokens on all the squares around as well."""
    around = [(x * sizes.square, y * sizes.square) for x, y in product((-1, 0, 1), repeat=2)]
    return _worst_share(sizes, around, sizes.token_diameter / 2, sizes.token_height)


def piece_share(sizes: Dimensions) -> float:
    return _worst_share(sizes, [(0, 0)], sizes.base_diameter / 2, PIECE_HEIGHT_MM)


def _worst_share(sizes: Dimensions, standing: list[tuple[float, float]], radius: float, height: float) -> float:
    """Over both seats and every square. The files on the right mirror those on the left."""
    x, y = np.meshgrid(*[np.linspace(-0.5, 0.5, 81) * (sizes.square - sizes.baffle_wall)] * 2)
    rise = sizes.baffle_height - sizes.light_height
    light = 1 / (x * x + (y + sizes.strip_offset) ** 2 + rise * rise) ** 2
    shadow = _meets(0, -sizes.strip_offset, x, y, (sizes.reed_height - sizes.light_height) / rise,
                    (0, sizes.reed_offset + sizes.reed_legs / 2), sizes.holder_post / 2)
    shares = []
    for seat, file, rank in product((-1, 1), range(4), range(8)):
        eye_x, eye_y = (file + 0.5) * sizes.square, seat * ((rank + 0.5) * sizes.square + EYE_BACK_MM)
        hidden = [_meets(x, y, eye_x, eye_y, height / EYE_HEIGHT_MM, centre, radius) for centre in standing]
        shares.append(light[~np.any([shadow, *hidden], axis=0)].sum() / light.sum())
    return float(min(shares))


def _meets(x: Grid | float, y: Grid | float, to_x: Grid | float, to_y: Grid | float, reach: float,
           centre: tuple[float, float], radius: float) -> NDArray[np.bool_]:
    """Whether a rising ray hits an upright cylinder, whose top it clears after `reach` of its length."""
    dx, dy = to_x - x, to_y - y
    nearest = np.clip(((centre[0] - x) * dx + (centre[1] - y) * dy) / (dx * dx + dy * dy + 1e-9), 0, reach)
    return np.asarray(np.hypot(x + nearest * dx - centre[0], y + nearest * dy - centre[1]) < radius)
