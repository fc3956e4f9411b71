from dataclasses import replace
from pathlib import Path

from checks import glow, legs, magnets, solids
from generator import models
from generator.dimensions import SIZES
from generator.paths import OUTPUT
from generator.tools import ToolError

from .case import Case

WITH_MAGNETS = ("token", "base")


class Models(Case):
    def export(self, part: str, **sizes: float) -> Path:
        mesh = self.scratch() / f"{part}.stl"
        models.export(part, mesh, **sizes)
        return mesh

    def test_every_part_is_one_watertight_piece(self) -> None:
        for part in models.PRINTED:
            self.assert_clean(solids.printable(OUTPUT / "print" / f"{part}.stl", cavities=part in WITH_MAGNETS))

    def test_magnets_are_sealed_in(self) -> None:
        for part in WITH_MAGNETS:
            self.assert_clean(solids.encloses_magnet(OUTPUT / "print" / f"{part}.stl", SIZES))

    def test_the_baffle_follows_the_size_of_a_square(self) -> None:
        low, high = solids.bounds(solids.shells(self.export("baffle", square=60))[0])
        self.assertAlmostEqual(high[0] - low[0], 120, delta=0.3)

    def test_catches_a_square_too_small_to_render(self) -> None:
        with self.assertRaisesRegex(ToolError, "holder does not fit"):
            self.export("baffle", square=40)

    def test_catches_a_hole_in_a_mesh(self) -> None:
        torn = self.scratch() / "torn.stl"
        torn.write_text((OUTPUT / "print" / "holder.stl").read_text().partition("endfacet")[2])
        self.assert_caught(solids.printable(torn), "not watertight")

    def test_catches_an_exposed_magnet(self) -> None:
        self.assert_caught(solids.encloses_magnet(self.export("base", base_height=3), SIZES), "no sealed cavity")

    def test_catches_a_small_tight_and_thin_base(self) -> None:
        mesh = self.export("base", base_diameter=25, magnet_play=-0.2, magnet_floor=0.4)
        for words in ("swallow", "does not fit", "wall"):
            self.assert_caught(solids.encloses_magnet(mesh, SIZES), words)


class Magnets(Case):
    def test_a_piece_closes_its_own_reed_and_no_other(self) -> None:
        self.assert_clean(magnets.margins(SIZES))

    def test_far_away_the_field_is_a_dipoles(self) -> None:
        r, z = 200, magnets.depth(SIZES) + 100 + SIZES.magnet_height / 2
        dipole = SIZES.magnet_diameter ** 2 * SIZES.magnet_height / 16 * 3 * r * z / (r * r + z * z) ** 2.5
        self.assertAlmostEqual(magnets.field_along_reed(SIZES, 0, SIZES.reed_offset - r, 100) / dipole, 1, places=2)

    def test_catches_a_reed_in_the_dead_zone(self) -> None:
        self.assert_caught(magnets.margins(replace(SIZES, reed_offset=0)), "may not close it")

    def test_catches_a_field_that_only_a_straight_reed_would_notice(self) -> None:
        self.assert_caught(magnets.margins(replace(SIZES, surface=5)), "may not close it")

    def test_catches_too_strong_a_magnet(self) -> None:
        for words in ("neighbours", "lifted"):
            self.assert_caught(magnets.margins(replace(SIZES, magnet_diameter=15, magnet_height=4)), words)


class Legs(Case):
    def test_spare_the_glass_and_the_strip_and_reach_through_the_floor(self) -> None:
        self.assert_clean(legs.fit(SIZES))

    def test_catches_a_bend_near_the_glass(self) -> None:
        self.assert_caught(legs.fit(replace(SIZES, reed_legs=14)), "1.9 mm from the glass")

    def test_catches_a_leg_through_the_strip(self) -> None:
        self.assert_caught(legs.fit(replace(SIZES, strip_offset=0)), "strip")

    def test_catches_a_leg_too_short_to_solder(self) -> None:
        self.assert_caught(legs.fit(replace(SIZES, reed_height=8)), "floor")


class Glow(Case):
    def test_shows_round_a_piece_from_both_seats(self) -> None:
        self.assert_clean(glow.visibility(SIZES))

    def test_catches_a_wide_token(self) -> None:
        self.assert_caught(glow.visibility(replace(SIZES, token_diameter=SIZES.square - 6)), "token")

    def test_catches_a_light_too_near_the_surface(self) -> None:
        self.assert_caught(glow.visibility(replace(SIZES, baffle_height=6, reed_height=3)), "piece")
