// Open this file in OpenSCAD and choose a part, or: openscad -D 'part="token"' -D square=55 -o token.stl part.scad
include <dimensions.scad>
include <printed.scad>
include <cut.scad>

part = "test-square"; // [test-square, shim, token, base, holder, baffle, test-square-sheets, slats, token-layers, reed-gauge]
$fn = 64;

assert(reed_offset + (reed_legs + holder_post) / 2 <= (square - baffle_wall) / 2,
       "The reed's holder does not fit: make `square` larger.");

if (part == "test-square") test_square();
else if (part == "shim") token_shim();
else if (part == "token") token();
else if (part == "base") base();
else if (part == "holder") holder();
// Upside down, so that the gaps need no bridges.
else if (part == "baffle") translate([0, 0, baffle_height]) mirror([0, 0, 1]) baffle();
else if (part == "test-square-sheets") test_square_sheets();
else if (part == "slats") slats();
else if (part == "token-layers") token_layers();
else if (part == "reed-gauge") reed_gauge();
else assert(false, str("There is no part called ", part));
