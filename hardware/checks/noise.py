"""Simulates the noise circuit from its netlist, clocked and read as the firmware does it."""
import re
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

import numpy as np

from generator.kicad.netlist import Netlist
from generator.tools import run

from . import product

CHIPS = ("U3", "U4", "U5")
WINDOW_BYTES = 128
# The firmware may scan the matrix between two bytes, and the capacitors must hold meanwhile.
PAUSE_US = 100
EDGE_US = 0.1
PULL_UP_OHMS = 20_000


@dataclass(frozen=True)
class Corner:
    """Every resistor and capacitor is at one end of its tolerance: the top if it is listed, else the bottom."""
    volts: float
    at_top: str
    offset: int
    comparator_lag_us: float
    leakage_na: float
    starts_high: bool


CORNERS = {
    "most gain, threshold high": Corner(5.25, "R12 R13 R15 R22 R23 R25 R32", -1, 2, 1, starts_high=True),
    "most gain, threshold low": Corner(4.3, "R12 R13 R15 R22 R23 R25 R31", 1, 8, 100, starts_high=False),
    "least gain, slowest": Corner(4.3, "R11 R14 R21 R24 R32 C11 C21", -1, 8, 100, starts_high=False),
    "stages unlike": Corner(5.25, "R12 R15 R21 R23 R24 R31 C21", 1, 4, 1, starts_high=True),
}


@dataclass(frozen=True)
class Clocking:
    charge_us: int
    settle_us: int
    warm_up_bytes: int

    @staticmethod
    def of_firmware() -> "Clocking":
        timing = product.defines("noise.c")
        return Clocking(int(timing["CHARGE_US"]), int(timing["SETTLE_US"]),
                        int(product.defines("../QBoard/src/core/session.c")["NOISE_WARM_UP_BYTES"]))

    def step_starts_us(self, step: int) -> int:
        bit_us = self.charge_us + self.settle_us
        return step * bit_us + (step // 8 + 1) * PAUSE_US


def health(controller: Netlist, corner: Corner, clocking: Clocking, windows: int = 1) -> Iterator[str]:
    bits = simulate(controller, corner, clocking, windows * WINDOW_BYTES)
    return (f"the coin refuses the simulated bits: {fault}" for fault in product.health_faults(bits))


def simulate(controller: Netlist, corner: Corner, clocking: Clocking, byte_count: int) -> bytes:
    steps = range(8 * clocking.warm_up_bytes, 8 * (clocking.warm_up_bytes + byte_count))
    reads = [(clocking.step_starts_us(step) + clocking.charge_us + clocking.settle_us) * 1e-6 for step in steps]
    pins = {name: _node(controller["A1"][pin]) for name, pin in product.defines("pins.h").items()}
    with tempfile.TemporaryDirectory() as folder:
        circuit, results = Path(folder) / "noise.cir", Path(folder) / "noise.raw"
        circuit.write_text("\n".join([
            "noise circuit", *_parts(controller, corner), *_nano(controller, pins, corner, clocking),
            f".save v({pins['PIN_NOISE_COMPARE1']}) v({pins['PIN_NOISE_COMPARE2']})",
            ".options seed=1 method=gear", f".tran 5u {reads[-1]} uic", ".end\n"]))
        run("ngspice", "--batch", "--no-spiceinit", "--rawfile", results, circuit)
        time, *outputs = np.frombuffer(results.read_bytes().partition(b"Binary:\n")[2]).reshape(-1, 3).T
    assert time[-1] > reads[-2], "ngspice stopped early"
    first, second = (np.interp(reads, time, output) > corner.volts / 2 for output in outputs)
    return np.packbits(np.where(np.array(steps) % 2 == 0, first, second)).tobytes()


def _parts(controller: Netlist, corner: Corner) -> Iterator[str]:
    yield f".param offset={corner.offset} comparator_lag={corner.comparator_lag_us}u leakage={corner.leakage_na}n"
    yield f'.include "{Path(__file__).with_name("chips.lib")}"'
    for chip in map(controller.__getitem__, CHIPS):
        yield f"X{chip.reference} {' '.join(_node(chip[pin + 1]) for pin in range(len(chip.nets)))} {chip.value}"
    signals = {net for chip in CHIPS for net in controller[chip].nets.values()} - {"GND", controller["A1"]["+5V"]}
    for part in controller.of_kind("R", "C"):
        if signals & {part[1], part[2]}:
            error = float(part.fields["Tolerance"]) * (1 if part.reference in corner.at_top.split() else -1)
            yield f"{part.reference} {_node(part[1])} {_node(part[2])} {{{part.value} * {1 + error}}}"
    # Between tosses the held voltages drift to a rail, while the threshold stays where it is.
    for plus, minus in ((3, 2), (5, 6)):
        yield f".ic v({_node(controller['U5'][plus])})={corner.volts * corner.starts_high}"
        yield f".ic v({_node(controller['U5'][minus])})={corner.volts / 2}"


def _nano(controller: Netlist, pins: dict[str, str], corner: Corner, clocking: Clocking) -> Iterator[str]:
    supply = _node(controller["A1"]["+5V"])
    yield f"Vsupply {supply} 0 {corner.volts}"
    yield f".ic v({supply})={corner.volts}"
    byte_us = clocking.step_starts_us(8) - clocking.step_starts_us(0)
    for phase in (1, 2):
        yield f"Rpull{phase} {pins[f'PIN_NOISE_COMPARE{phase}']} {supply} {PULL_UP_OHMS}"
        # One source for each of the phase's four pulses in a byte, in series.
        nodes = [pins[f"PIN_NOISE_PHASE{phase}"], *(f"clock{phase}{pulse}" for pulse in range(3)), "0"]
        for pulse in range(4):
            yield (f"Vclock{phase}{pulse} {nodes[pulse]} {nodes[pulse + 1]} pulse(0 {corner.volts} "
                   f"{clocking.step_starts_us(2 * pulse + phase - 1)}u {EDGE_US}u {EDGE_US}u "
                   f"{clocking.charge_us}u {byte_us}u)")


def _node(net: str) -> str:
    return "0" if net == "GND" else "n" + re.sub(r"\W", "_", net.replace("+", "plus"))
