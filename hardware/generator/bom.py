"""The bill of materials, from the fields that KiCad exports with each netlist."""
from collections import defaultdict
from dataclasses import dataclass
from itertools import groupby

from . import panels
from .dimensions import SIZES
from .kicad.netlist import Component, Netlist, natural


@dataclass(frozen=True)
class Line:
    count: int
    references: str
    description: str
    number: str
    cost: float


PANEL = "{:g} x {:g} mm".format(*panels.PANEL)
MATERIALS = [
    Line(32, "", f"Neodymium disc, {SIZES.magnet_diameter:g} x {SIZES.magnet_height:g} mm, N42, poles on the faces; "
                 "32 more for ordinary pieces", "any", 0.30),
    Line(1, "", f"Surface: opal acrylic, {PANEL}, {SIZES.surface:g} mm thick", "any", 15),
    Line(1, "", f"Floor: plywood or hardboard, {PANEL}, {SIZES.sheet:g} mm thick, painted white", "any", 5),
    Line(1, "", "Tracing paper, A2, for the squares", "any", 2),
    Line(1, "", "PLA or PETG, about 400 g white and 100 g dark; or acrylic sheet for the cut parts", "any", 12),
    Line(1, "", "Nylon M3 screws, nuts and spacers; eight 30 mm feet; four stick-on standoffs", "any", 10),
    Line(1, "", "Wire: 22 AWG for power, 26 AWG for signals, and some bare", "any", 8),
    Line(1, "", "Mains lead to fit the adapter PS1, usually IEC C13", "any", 4),
]


def markdown(netlists: dict[str, Netlist]) -> str:
    def bought(name: str, times: int = 1) -> list[Line]:
        return _lines(list(netlists[name].values()), times)

    deck = netlists["deck"].values()
    on_tiles = [each for each in deck if each.reference[0] != "P" and natural(each.reference)[1] <= 64]
    prototyping = Line(1, "", "Prototyping board", "any", 3)
    sections = {
        "Every board": [*MATERIALS, *_lines([each for each in deck if each not in on_tiles])],
        "Deck, by hand": _lines(on_tiles),
        "Deck, from tiles": [Line(16, "", "Tile, two layers, 1.6 mm, 1 oz, white", "tile-gerbers.zip", 1.50),
                             *bought("tile", times=16)],
        "Controller: Nano": [Line(1, "", "Circuit board, two layers, 1.6 mm, 1 oz", "controller-gerbers.zip", 5),
                             Line(2, "", "Socket for the Nano, 1 x 15", "Sullins PPTC151LFBN-RC", 1),
                             Line(1, "", "USB cable with data wires: Mini-B, or what your clone has", "any", 3),
                             *bought("controller")],
        "Controller: straight to a Pi": [prototyping, *bought("pi")],
        "Controller: expanders (with its reeds; the deck then needs only lights)": [prototyping, *bought("expanders")],
    }
    return "\n".join([
        "# Bill of materials", "",
        "Written by `hardware/build` from the schematics; lines with no reference are listed in `generator/bom.py`.",
        "Buy the first table, one deck and one controller. A Raspberry Pi, its adapter and its card are extra.",
        "**Costs are estimates**, in US dollars without shipping. No price or stock was looked up.",
        *(row for title, lines in sections.items() for row in _table(title, lines)), ""])


def _lines(components: list[Component], times: int = 1) -> list[Line]:
    kinds: dict[tuple[str, str, str], list[Component]] = defaultdict(list)
    for each in components:
        description = each.fields["Description"]
        # Passive parts are known by their value; the others by their part number.
        has_value = natural(each.reference)[0] in ("C", "F", "PS", "R", "RN")
        kinds[f"{each.value}: {description}" if has_value else description, each.fields["MPN"],
              each.fields["Cost"]].append(each)
    return [Line(len(group) * times, _ranges([each.reference for each in group]), description, number, float(cost))
            for (description, number, cost), group in kinds.items()]


def _ranges(references: list[str]) -> str:
    """D1, D2, D3, D7 becomes "D1-D3, D7"."""
    def run_of(item: tuple[int, str]) -> tuple[str, int]:
        letters, number = natural(item[1])
        return letters, number - item[0]

    runs = [[reference for _, reference in run] for _, run in groupby(enumerate(references), run_of)]
    return ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 2 else ", ".join(run) for run in runs)


def _table(title: str, lines: list[Line]) -> list[str]:
    return [
        "", f"## {title}", "", "| Count | References | Part | Part number | Estimate |", "|--:|---|---|---|--:|",
        *(f"| {line.count} | {line.references} | {line.description} | {line.number} | {line.count * line.cost:.2f} |"
          for line in lines),
        f"| | | **About** | | **{sum(line.count * line.cost for line in lines):.0f}** |"]
