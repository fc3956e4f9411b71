package qboard.lights;

import java.util.List;

/**
 * How a light looks, for what cannot move: paper, or a page that keeps still.
 *
 * @param kinds the kinds of piece whose colours it has, as bits
 * @param colours at their strongest, as 0xRRGGBB before gamma; several take turns
 */
public record Glow(int kinds, List<Integer> colours, Motion motion) {}
