"""The floor and the surface at full size, seen from above, with the north-west corner of a8 as the origin."""
from typing import Iterable, Iterator

from . import squares, tiling
from .canvas import Canvas
from .dimensions import SIZES
from .kicad.library import Point
from .layouts import tile

Hole = tuple[Point, float]

PLAY = 8 * SIZES.square
SIDE_MARGIN, END_MARGIN = 36, 12
PANEL = (PLAY + 2 * SIDE_MARGIN, PLAY + 2 * END_MARGIN)
FRAME_X = -SIDE_MARGIN + 12
BUTTON: Hole = ((PLAY + SIDE_MARGIN / 2, PLAY / 2), 24)
SCREWS: list[Hole] = [((x, y), 3.2) for x in (-8, PLAY + 8) for y in (-5, PLAY / 4, PLAY * 3 / 4, PLAY + 5)]
GREY, STRIP, DATA, REED = "#999", "#fff3c4", "#1a7f37", "#0b5cad"


def centre(file: int, rank: int) -> Point:
    return (file + 0.5) * SIZES.square, PLAY - (rank + 0.5) * SIZES.square


def reed_legs(file: int, rank: int) -> list[Point]:
    """The outer leg, which is nearer Black, and then the inner one."""
    x, y = centre(file, rank)
    return [(x, y - SIZES.reed_offset + way * SIZES.reed_legs / 2) for way in (-1, 1)]


def _strip_light(file: int, rank: int) -> Point:
    x, y = centre(file, rank)
    return x, y + SIZES.strip_offset


def from_behind(point: Point) -> Point:
    """Where a point appears once the deck is turned over from left to right."""
    return PLAY - point[0], point[1]


def tile_corner(across: int, up: int) -> Point:
    return 2 * across * SIZES.square + tile.GAP / 2, PLAY - 2 * (up + 1) * SIZES.square + tile.GAP / 2


def holes_for_strip() -> Iterator[Hole]:
    yield from ((leg, 1) for square in squares.SQUARES for leg in reed_legs(*square))
    yield from (((x, centre(0, rank)[1]), 4) for x in (-6, PLAY + 6) for rank in range(8))


def holes_for_tiles() -> Iterator[Hole]:
    for left, top in (tile_corner(*each) for each in tiling.TILES):
        yield from (((left + x, top + y), 3.2) for x, y in tile.layout().screw_holes)
    yield from (((-8, PLAY - 30), 8), ((PLAY / 2, PLAY + 5), 8))


def outline(holes: Iterable[Hole] = ()) -> Canvas:
    """A panel's edge and holes and nothing else, for a laser cutter."""
    canvas = _blank()
    _cut(canvas, holes)
    return canvas


def drilling_template() -> Canvas:
    """The floor of a deck built by hand, which is also the map from squares to part names."""
    canvas = _blank(footer=16)
    canvas.paper()
    _data_path(canvas)
    for file, rank in squares.SQUARES:
        x, y = centre(file, rank)
        number = squares.sensor_number(file, rank)
        canvas.box((x, y), (SIZES.square, SIZES.square), colour=GREY)
        _light(canvas, _strip_light(file, rank), squares.light_number(file, rank),
               ">" if squares.runs_east(rank) else "<")
        canvas.box((x, y - SIZES.reed_offset), (SIZES.reed_diameter, SIZES.reed_length), colour=REED)
        canvas.text((x - 3, y - 15), f"SW{number}", 4.5, "end", REED)
        canvas.text((x + 3, y - 15), f"D{number}", 4.5, "start", REED)
        canvas.text((x, y + 18), squares.name(file, rank), 7)
    for index in range(8):
        _light(canvas, _frame_light(index), 65 + index, "v")
    _cut(canvas, holes_for_strip())
    canvas.text((-7, centre(0, 0)[1] + 6), "P3", 4.5, colour=DATA)
    canvas.text(BUTTON[0], "SW65", 4.5, colour=REED)
    canvas.text((PLAY / 2, -6), "BLACK", 6)
    canvas.text((PLAY / 2, PLAY + 6), "WHITE", 6)
    y = PLAY + END_MARGIN + 9
    canvas.line((0, y - 2), (0, y), (100, y), (100, y - 2), width=0.5)
    canvas.text((104, y), "must measure 100 mm. Drill 1 mm for reeds, 4 mm for wires, 3.2 mm for screws, "
                          "24 mm for the button.", 5, "start")
    return canvas


def pattern() -> Canvas:
    """The squares and the frame's labels, to print on tracing paper and lay under the surface."""
    canvas = _blank()
    for file, rank in squares.SQUARES:
        if (file + rank) % 2 == 0:
            canvas.box(centre(file, rank), (SIZES.square, SIZES.square), "#b4b4b4", "none")
    canvas.box((PLAY / 2, PLAY / 2), (PLAY, PLAY))
    for index, name in enumerate(squares.FRAME_LIGHTS):
        x, y = _frame_light(index)
        canvas.circle((x, y), 16)
        canvas.text((x, y + 13), name, 6)
    _cut(canvas, ())
    return canvas


def _blank(footer: float = 0) -> Canvas:
    return Canvas((-SIDE_MARGIN - 1, -END_MARGIN - 1), (PANEL[0] + 2, PANEL[1] + 2 + footer))


def _cut(canvas: Canvas, holes: Iterable[Hole]) -> None:
    canvas.box((PLAY / 2, PLAY / 2), PANEL, colour="#f00")
    for at, diameter in (BUTTON, *SCREWS, *holes):
        canvas.circle(at, diameter, colour="#f00")


def _frame_light(index: int) -> Point:
    return FRAME_X, centre(0, 7 - index)[1]


def _light(canvas: Canvas, at: Point, number: int, arrow: str) -> None:
    along, across = 16.7, SIZES.strip_width
    canvas.box(at, (across, along) if arrow == "v" else (along, across), STRIP, GREY)
    canvas.text(at, arrow, 6, colour=DATA)
    label = (at[0], at[1] + (13 if arrow == "v" else 9))
    if arrow == "v":
        canvas.box(label, (4, 6), "#fff", "none")
    canvas.text(label, f"LED{number}", 4.5, colour=DATA)


def _data_path(canvas: Canvas) -> None:
    points: list[Point] = []
    for rank in range(8):
        ends = [(x, _strip_light(0, rank)[1]) for x in (-6.0, PLAY + 6)]
        points += ends if squares.runs_east(rank) else reversed(ends)
    canvas.line(*points, (-6, 8), (FRAME_X, 8), _frame_light(7), colour="#b7e0c1", width=0.8)
