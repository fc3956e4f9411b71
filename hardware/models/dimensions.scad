// Every size that the models, the tiles, the drilling template and the checks share, in millimetres.
// The generator reads this file too, so keep each line to `name = number;`.

square = 50;            // under 49 a neighbour's magnet may hold a reed; over 51 a tile outgrows 100 mm
surface = 3;            // opal acrylic that the pieces stand on
baffle_height = 12;     // from the floor of a square to the underside of the surface
baffle_wall = 1.6;
sheet = 3;              // plywood or acrylic for the laser-cut parts

strip_width = 10;
strip_offset = 1.1;     // from the centre of the square towards White, to clear the reed's inner leg
light_height = 1.6;

reed_offset = 12.5;     // from the centre of the square towards Black, along the reed
reed_height = 7;        // of its leads above the floor
reed_legs = 16.2;       // between the two bends, each 3 mm from the glass
reed_length = 10.2;     // of the glass
reed_wire = 40.4;       // from end to end, before it is bent
reed_diameter = 1.8;
holder_post = 3.4;
shim = 2;               // under a token on the test square, to show that there is field to spare

magnet_diameter = 10;
magnet_height = 2;
magnet_floor = 1;       // plastic under the magnet
magnet_play = 0.4;

token_diameter = 32;
token_height = 7;
base_diameter = 32;
base_height = 4.4;
