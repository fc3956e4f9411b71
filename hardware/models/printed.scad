// The printed parts. Each stands on z = 0 as it is printed, and none needs supports.

// The print is paused to drop the magnet in, and then closes over it.
module magnet_cavity() {
    translate([0, 0, magnet_floor]) cylinder(d = magnet_diameter + magnet_play, h = magnet_height + magnet_play);
}

// The bevel lets the player see more of the glow behind the token.
module token() {
    radius = token_diameter / 2;
    difference() {
        rotate_extrude() polygon([
            [0, 0], [radius - 0.5, 0], [radius, 0.5], [radius, token_height - 2.5],
            [radius - 2.5, token_height], [0, token_height]]);
        magnet_cavity();
    }
}

// An ordinary piece is glued on top.
module base() {
    difference() {
        cylinder(d = base_diameter, h = base_height);
        magnet_cavity();
    }
}

// The origin is the centre of the square. The reed's outer leg goes down through the post, which sets its height
// from where it casts no shadow on the square; the fork points the holder at the inner leg.
module holder() {
    inner = reed_offset - reed_legs / 2;
    outer = reed_offset + reed_legs / 2;
    difference() {
        union() {
            translate([-2.5, inner, 0]) cube([5, reed_legs, 0.8]);
            translate([0, outer, 0]) cylinder(d = holder_post, h = reed_height - 0.25);
        }
        translate([0, inner, -1]) cylinder(d = 2.6, h = 3);
        translate([0, outer, -1]) cylinder(d = 1.2, h = reed_height + 2);
        // Room for a solder joint.
        translate([0, outer, -0.01]) cylinder(d1 = 2.6, d2 = 1.2, h = 1.5);
    }
}

// Walls for n by n squares. Outer walls are half as thick, so that baffles stand side by side.
module baffle(n = 2) {
    difference() {
        translate([0.1, 0.1, 0]) cube([n * square - 0.2, n * square - 0.2, baffle_height]);
        for (file = [0 : n - 1], rank = [0 : n - 1])
            translate([file * square + baffle_wall / 2, rank * square + baffle_wall / 2, -1])
                cube([square - baffle_wall, square - baffle_wall, baffle_height + 2]);
        for (rank = [0 : n - 1])
            translate([-1, (rank + 0.5) * square, 0]) rotate([90, 0, 90]) linear_extrude(n * square + 2) strip_gap();
    }
}

// Where the strip or its wires pass under a wall, whichever way round the wall stands.
module strip_gap() {
    half = strip_width / 2 + strip_offset;
    polygon([[-half - 1.5, -1], [half + 1.5, -1], [half + 1.5, 0], [half, 2.5], [-half, 2.5], [-half - 1.5, 0]]);
}

// Lifts a token on the test square.
module token_shim() {
    cylinder(d = token_diameter, h = shim);
}

// One whole square with its floor, to try the magnet, the reed, the light and the surface before buying 64 of each.
module test_square() {
    floor = 1.2;
    translate([-square / 2, -square / 2, floor - 0.01]) baffle(1);
    translate([0, 0, floor - 0.01]) holder();
    difference() {
        translate([-square / 2, -square / 2, 0]) cube([square, square, floor]);
        for (way = [-1, 1]) translate([0, reed_offset + way * reed_legs / 2, -1]) cylinder(d = 1.4, h = floor + 2);
    }
}
