// The scenes that the build guide shows.
include <dimensions.scad>
include <printed.scad>

scene = "square"; // [square, parts]
view = [62, 0, 60]; // as in generator/pictures.py
$fn = 64;

// Moves right and up on the picture.
module on_screen(at) {
    translate([at.x * cos(view.z), at.x * sin(view.z), at.y / sin(view.x)]) children();
}

module caption(words, align, size) {
    color("black") rotate(view) linear_extrude(0.01) text(words, size, "Liberation Sans", halign = align);
}

module magnet() {
    translate([0, 0, magnet_floor]) color("red") cylinder(d = magnet_diameter, h = magnet_height);
}

module cut_open(colour) {
    color(colour) render() difference() {
        children();
        translate([0, -square, -1]) cube(square);
    }
    magnet();
}

module reed() {
    translate([0, reed_offset, reed_height]) {
        color("teal") rotate([90, 0, 0]) cylinder(d = reed_diameter, h = reed_length, center = true);
        color("dimgray") rotate([90, 0, 0]) cylinder(d = 0.5, h = reed_legs, center = true);
        for (way = [-1, 1])
            color("dimgray") translate([0, way * reed_legs / 2, -reed_height]) cylinder(d = 0.5, h = reed_height);
    }
}

module light() {
    color("dimgray") cube([16.7, strip_width, 0.4], center = true);
    color("gold") translate([-2.5, -2.5, 0]) cube([5, 5, light_height]);
}

module layer(height, words) {
    on_screen([-40, height]) children();
    on_screen([0, height]) caption(words, "left", 3.2);
}

module square_scene() {
    corner = [-square / 2, -square / 2];
    layer(45, str("token, with a ", magnet_diameter, " x ", magnet_height, " mm magnet inside"))
        cut_open("wheat") token();
    layer(22, str("opal surface, ", surface, " mm"))
        color("lightblue") translate(corner) cube([square, square, surface]);
    layer(-13, str("baffle, ", baffle_height, " mm high")) color("gainsboro") translate(corner) render() baffle(1);
    layer(-43, str("light, and reed ", reed_offset, " mm towards Black")) {
        color("burlywood") translate([corner.x, corner.y, -sheet]) cube([square, square, sheet]);
        translate([0, -strip_offset]) light();
        reed();
        color("orange") render() holder();
    }
}

module exhibit(at, words, drop) {
    on_screen(at) children();
    on_screen(at - [0, drop]) caption(words, "center", 4);
}

module parts_scene() {
    exhibit([-38, 30], "baffle: 16", 42) translate([-square, -square]) color("lightsteelblue") render() baffle();
    exhibit([72, 36], "test square: 1", 28) color("lightsteelblue") render() test_square();
    exhibit([72, -16], "shim: 1", 13) color("lightsteelblue") token_shim();
    exhibit([-78, -48], "token: 16 light", 17) cut_open("wheat") token();
    exhibit([-28, -48], "and 16 dark", 17) color("sienna") render() token();
    exhibit([22, -48], "base: 32", 17) cut_open("silver") base();
    exhibit([72, -48], "holder: 64", 17) translate([0, -reed_offset]) color("orange") render() holder();
}

if (scene == "square") square_scene();
else parts_scene();
