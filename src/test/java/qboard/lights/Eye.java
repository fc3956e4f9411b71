package qboard.lights;

import static java.lang.Math.abs;
import static java.lang.Math.atan2;
import static java.lang.Math.cos;
import static java.lang.Math.exp;
import static java.lang.Math.hypot;
import static java.lang.Math.pow;
import static java.lang.Math.sin;
import static java.lang.Math.sqrt;
import static java.lang.Math.toDegrees;
import static java.lang.Math.toRadians;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * How far apart two lights look. Dichromats follow Brettel, Viénot and Mollon (1997), with the figures for linear sRGB
 * that libDaltonLens publishes: a plane through the greys, and a projection for each side of it.
 */
@SuppressWarnings("ImmutableEnumChecker") // The arrays are only read.
enum Eye {
    TYPICAL(row(0, 0, 0), row(1, 0, 0, 0, 1, 0, 0, 0, 1), row(1, 0, 0, 0, 1, 0, 0, 0, 1)),
    PROTAN(
            row(0.00048, 0.00393, -0.00441),
            row(0.14980, 1.19548, -0.34528, 0.10764, 0.84864, 0.04372, 0.00384, -0.00540, 1.00156),
            row(0.14570, 1.16172, -0.30742, 0.10816, 0.85291, 0.03892, 0.00386, -0.00524, 1.00139)),
    DEUTAN(
            row(-0.00281, -0.00611, 0.00892),
            row(0.36477, 0.86381, -0.22858, 0.26294, 0.64245, 0.09462, -0.02006, 0.02728, 0.99278),
            row(0.37298, 0.88166, -0.25464, 0.25954, 0.63506, 0.10540, -0.01980, 0.02784, 0.99196)),
    TRITAN(
            row(0.03901, -0.02788, -0.01113),
            row(1.01277, 0.13548, -0.14826, -0.01243, 0.86812, 0.14431, 0.07589, 0.80500, 0.11911),
            row(0.93678, 0.18979, -0.12657, 0.06154, 0.81526, 0.12320, -0.37562, 1.12767, 0.24796));

    private static final double[] TO_XYZ = row(0.4124, 0.3576, 0.1805, 0.2126, 0.7152, 0.0722, 0.0193, 0.1192, 0.9505);
    private static final double[] D65 = times(TO_XYZ, row(1, 1, 1));

    private final double[] normal;
    private final double[] above;
    private final double[] below;

    Eye(double[] normal, double[] above, double[] below) {
        this.normal = normal;
        this.above = above;
        this.below = below;
    }

    /** A colour in CIELAB. */
    record Lab(double l, double a, double b) {
        /** CIEDE2000, as Sharma, Wu and Dalal (2005) set it out. */
        double distance(Lab other) {
            double stretch = 1.5 - vividness((hypot(a, b) + hypot(other.a, other.b)) / 2) / 2;
            double c1 = hypot(a * stretch, b);
            double c2 = hypot(other.a * stretch, other.b);
            double h1 = (toDegrees(atan2(b, a * stretch)) + 360) % 360;
            double h2 = (toDegrees(atan2(other.b, other.a * stretch)) + 360) % 360;
            boolean wraps = abs(h2 - h1) > 180;
            double turn = wraps ? h2 - h1 - Math.copySign(360, h2 - h1) : h2 - h1;
            double h = ((h1 + h2) / 2 + (wraps ? 180 : 0)) % 360;
            double c = (c1 + c2) / 2;
            double fromMiddle = pow((l + other.l) / 2 - 50, 2);
            double t = 1
                    - 0.17 * cos(toRadians(h - 30))
                    + 0.24 * cos(toRadians(2 * h))
                    + 0.32 * cos(toRadians(3 * h + 6))
                    - 0.20 * cos(toRadians(4 * h - 63));
            double lightness = (other.l - l) / (1 + 0.015 * fromMiddle / sqrt(20 + fromMiddle));
            double chroma = (c2 - c1) / (1 + 0.045 * c);
            double hue = 2 * sqrt(c1 * c2) * sin(toRadians(turn / 2)) / (1 + 0.015 * c * t);
            double rotation = -2 * vividness(c) * sin(toRadians(60 * exp(-pow((h - 275) / 25, 2))));
            return sqrt(lightness * lightness + chroma * chroma + hue * hue + rotation * chroma * hue);
        }

        private static double vividness(double chroma) {
            return sqrt(pow(chroma, 7) / (pow(chroma, 7) + pow(25, 7)));
        }
    }

    /** A light is linear in its levels, and the eye has adapted to {@code white} as the level of a full colour. */
    Lab sees(int levels, double white) {
        double[] rgb = row((levels >> 16) / white, (levels >> 8 & 0xFF) / white, (levels & 0xFF) / white);
        double[] seen = Arrays.stream(times(times(normal, rgb)[0] >= 0 ? above : below, rgb))
                .map(part -> Math.max(0, part))
                .toArray();
        double[] xyz = times(TO_XYZ, seen);
        double[] f = IntStream.range(0, 3)
                .mapToDouble(axis -> xyz[axis] / D65[axis])
                .map(part -> part > 216.0 / 24389 ? Math.cbrt(part) : (24389.0 / 27 * part + 16) / 116)
                .toArray();
        return new Lab(116 * f[1] - 16, 500 * (f[0] - f[1]), 200 * (f[1] - f[2]));
    }

    private static double[] row(double... numbers) {
        return numbers;
    }

    private static double[] times(double[] matrix, double[] by) {
        return IntStream.range(0, matrix.length / 3)
                .mapToDouble(row -> matrix[3 * row] * by[0] + matrix[3 * row + 1] * by[1] + matrix[3 * row + 2] * by[2])
                .toArray();
    }
}
