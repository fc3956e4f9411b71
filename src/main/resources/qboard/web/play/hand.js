/** @import { Figures } from '../common/figures.js' */
/** @import { Side } from '../common/types.js' */

/**
 * @typedef {object} Thing one piece, as a hand knows it
 * @property {Side} side
 * @property {string} kinds
 * @property {string | undefined} home where the game has it; none if the game has no use for it
 * @property {string | undefined} at where it stands; none while it is in the air
 */

/**
 * A hand over the virtual board, which notes the sensor edges that it causes. It can only lift a piece that stands and
 * put down one that it has lifted, so no run of clicks makes or loses a piece.
 */
export class Hand {
  /** @type {string[]} */
  edges = [];
  /**
   * The home of the piece that was last put on each square, which sensors cannot tell.
   * @type {Record<string, string>}
   */
  placed = {};
  /** @type {Thing[]} */
  #pieces;

  /** @param {Figures} figures */
  constructor(figures) {
    this.#pieces = Object.entries(figures).map(([square, { side, kinds, lifted, home, spare }]) => ({
      side,
      kinds,
      home: spare ? undefined : (home ?? square),
      at: lifted ? undefined : square,
    }));
  }

  /** @param {string} square */
  standingOn(square) {
    return this.#pieces.find(({ at }) => at === square);
  }

  /** @param {string} square */
  belongingOn(square) {
    return this.#pieces.find(({ home }) => home === square);
  }

  /** The pieces that are in the air or astray. */
  loose() {
    return this.#pieces.filter(({ at, home }) => at !== home);
  }

  /** @param {Thing} piece */
  lift(piece) {
    if (piece.at) {
      this.edges.push(`-${piece.at}`);
      piece.at = undefined;
    }
  }

  /**
   * A piece cannot go where another stands, and then stays in the air.
   * @param {Thing} piece
   * @param {string} square
   */
  put(piece, square) {
    this.lift(piece);
    if (piece.home && !this.standingOn(square)) {
      this.edges.push(`+${square}`);
      this.placed[square] = piece.home;
      piece.at = square;
    }
  }

  /**
   * Puts loose pieces where they belong, and away if that is nowhere.
   * @param {Thing[]} pieces
   */
  putBack(pieces) {
    pieces.forEach((piece) => (piece.home ? this.put(piece, piece.home) : this.lift(piece)));
  }

  /**
   * Finishes castling or en passant, whose other squares only the service knows.
   * @param {string[]} edges
   */
  finish(edges) {
    this.edges.push(...edges);
  }
}
