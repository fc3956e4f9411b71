// Draws one position of the game.

/** @import { Board, Line } from '../common/board.js' */
/** @import { Pieces } from '../common/types.js' */
/** @import { Game, Ply, Review } from './types.js' */

/**
 * @param {Game} game
 * @param {number} ply
 * @returns {Pieces}
 */
function piecesAfter({ start, steps }, ply) {
  const squares = Object.assign({ ...start }, ...steps.slice(0, ply).map(({ changes }) => changes));
  return Object.fromEntries(Object.entries(squares).filter(([, piece]) => piece));
}

/**
 * @param {Pieces} pieces
 * @param {Review} review
 * @param {number} ply
 * @returns {Pieces}
 */
function inHindsight(pieces, { identities, plies }, ply) {
  const kinds = { ...identities };
  plies.slice(0, ply).forEach(({ move, identity = '' }) => (kinds[move.slice(2, 4)] = identity));
  return Object.fromEntries(Object.entries(pieces).map(([square, { side }]) => [square, { side, kinds: kinds[square] }]));
}

/**
 * To where the piece went or, if it stayed, to what it tried to take. A forfeit has none.
 * @param {string} move
 * @param {Line['style']} style
 * @returns {Line[]}
 */
function arrow(move, style) {
  const [tried, landing] = move.split('~');
  return move === '--' ? [] : [{ from: tried.slice(0, 2), to: landing || tried.slice(2, 4), style }];
}

/**
 * @param {Board} board
 * @param {Game} game
 * @param {number} ply
 * @param {{hindsight?: Review, weighed?: Ply}} options `weighed` is the next ply, drawn beside the better one
 */
export function showPosition(board, game, ply, { hindsight, weighed }) {
  const pieces = piecesAfter(game, ply);
  board.showPieces(hindsight ? inHindsight(pieces, hindsight, ply) : pieces);
  board.mark('noted', weighed ? [] : (game.steps[ply - 1]?.squares ?? []));
  const better = weighed ? arrow(weighed.best, 'proposal') : [];
  // The arrow of a single step is only a head, so its squares are framed too.
  board.mark('selected', better.flatMap(({ from, to }) => [from, to]));
  board.showLines([...(weighed ? arrow(weighed.move, 'capture') : []), ...better]);
}
