// What a hand would do for a click or a drag. What that means in the game is for the board to say.

/** @import { Figures } from '../common/figures.js' */
/** @import { State } from '../common/types.js' */
/** @import { Hand, Thing } from './hand.js' */

/** Three pieces off the board at once are a spill. */
const MOST_IN_HAND = 2;

/**
 * The squares whose pieces are in the air, the one to be put down first.
 * @param {State} state
 * @param {Figures} figures
 */
export function inAir(state, figures) {
  const squares = Object.keys(figures).filter((square) => figures[square].lifted);
  return squares.sort((a, b) => Number(b === state.hands.held) - Number(a === state.hands.held));
}

/**
 * The attacker that has yet to teleport. One that has landed stays owed until its move is announced.
 * @param {Hand} hand
 * @param {State} state
 */
function teleporting(hand, state) {
  return state.owed ? hand.belongingOn(state.owed.slice(0, 2)) : undefined;
}

/**
 * The piece that a click would put down: the one in hand, or else one that was put down wrongly.
 * @param {Hand} hand
 * @param {State} state
 */
export function inHand(hand, state) {
  const loose = hand.loose().filter(({ home }) => home);
  const lifted = loose.filter(({ at }) => !at);
  return teleporting(hand, state) ?? lifted.find(({ home }) => home === state.hands.held) ?? lifted[0] ?? loose[0];
}

/**
 * The legal moves, one for each promotion, that take a piece to a square.
 * @param {Thing | undefined} piece
 * @param {string} square
 * @param {State} state
 */
export function movesTo(piece, square, state) {
  return piece?.home && !state.owed ? state.legal.filter((move) => move.startsWith(piece.home + square)) : [];
}

/**
 * A click takes up a piece, puts it down or captures with it. It never changes a move that has been made: a piece of the
 * side that waits can only be looked at.
 * @param {Hand} hand
 * @param {State} state
 * @param {string} square
 */
export function click(hand, state, square) {
  const held = inHand(hand, state);
  const clicked = hand.standingOn(square);
  const owner = hand.belongingOn(square);
  if (!clicked) {
    if (owner) {
      hand.put(owner, square);
    } else if (held && held.side !== state.turn && !mayBeTurned(state) && !isKingsSign(hand)) {
      putBack(hand, state);
    } else if (held) {
      carry(hand, state, held, square);
    }
  } else if (clicked === owner && state.hands.missing.includes(square)) {
    // After heads the target may still stand where the attacker is asked for, and one click swaps them.
    hand.put(clicked, square);
    hand.putBack(hand.loose());
  } else if (held && movesTo(held, square, state).length > 0 && clicked === owner) {
    carry(hand, state, held, square);
  } else if (clicked.side === state.turn || held?.side !== state.turn || held.at) {
    // A slip onto an enemy does not cost the mover the piece in hand.
    grab(hand, state, square);
  }
}

/**
 * With Shift, a click is a bare hand: it lifts a second piece, and puts a piece down wherever it can stand.
 * @param {Hand} hand
 * @param {State} state
 * @param {string} square
 */
export function shiftClick(hand, state, square) {
  const held = inHand(hand, state);
  const clicked = hand.standingOn(square);
  if (clicked) {
    if (hand.loose().filter((piece) => piece !== clicked).length < MOST_IN_HAND && comesUp(hand, state, clicked)) {
      hand.lift(clicked);
    }
  } else if (held && !hand.belongingOn(square)) {
    carry(hand, state, held, square);
  } else {
    click(hand, state, square);
  }
}

/**
 * Takes up a piece in place of any other, and says whether it came.
 * @param {Hand} hand
 * @param {State} state
 * @param {string} square
 */
export function grab(hand, state, square) {
  const piece = hand.standingOn(square) ?? hand.belongingOn(square);
  if (!piece || !comesUp(hand, state, piece)) {
    return false;
  }
  putBack(hand, state, piece);
  hand.lift(piece);
  return true;
}

/**
 * While a teleport is owed, only the attacker does. Nor does the side that has moved until its move is announced, or the
 * second half of a double click would call it back.
 * @param {Hand} hand
 * @param {State} state
 * @param {Thing} piece
 */
function comesUp(hand, state, piece) {
  return piece === (teleporting(hand, state) ?? piece) && (piece.side === state.turn || state.hands.landed.length === 0);
}

/**
 * Ends a drag. A piece that is dropped where it cannot stand goes back.
 * @param {Hand} hand
 * @param {State} state
 * @param {Thing} piece
 * @param {string | undefined} square
 */
export function drop(hand, state, piece, square) {
  if (!square || square === piece.home || !carry(hand, state, piece, square)) {
    putBack(hand, state);
  }
}

/**
 * The mover's pieces go back first, or the other side's would look like captures.
 * @param {Hand} hand
 * @param {State} state
 * @param {Thing} [but]
 */
export function putBack(hand, state, but) {
  const movers = (/** @type {Thing} */ { side }) => Number(side === state.turn);
  hand.putBack(hand.loose().filter((piece) => piece !== but).sort((a, b) => movers(b) - movers(a)));
}

/**
 * Takes a piece to a square, and says whether it could go there. Lifting a target and filling its square is a capture,
 * or where captures are tossed for, a declaration.
 * @param {Hand} hand
 * @param {State} state
 * @param {Thing} piece
 * @param {string} square
 */
function carry(hand, state, piece, square) {
  const legal = movesTo(piece, square, state).length > 0;
  const free = !hand.standingOn(square) && !seemsTakenBack(piece, square, state);
  if (!(piece === teleporting(hand, state) ? landings(state).includes(square) : legal || free)) {
    return false;
  }
  // Sensors could not tell which of two loose pieces has landed.
  if (!isKingsSign(hand) && hand.loose().some((other) => other !== piece && other.home !== square)) {
    putBack(hand, state);
  }
  hand.lift(piece);
  const long = legal ? state.longMoves[piece.home + square] : undefined;
  const victim = hand.standingOn(square);
  if (long) {
    hand.finish(long);
  } else {
    if (victim) {
      hand.lift(victim);
    }
    hand.put(piece, square);
  }
  return true;
}

/**
 * Sensors take any piece on the square that the last move left for the one that left it.
 * @param {Thing} piece
 * @param {string} square
 * @param {State} state
 */
function seemsTakenBack(piece, square, state) {
  const last = state.moves.at(-1) ?? '';
  return last.startsWith(square) && !last.slice(2).includes(piece.home ?? square);
}

/** @param {State} state */
function landings({ owed, proposal, teleports }) {
  return proposal ? [proposal.to] : (teleports?.[owed?.slice(0, 2) ?? ''] ?? []);
}

/**
 * A first move from the far side asks whether the board is turned round.
 * @param {State} state
 */
function mayBeTurned({ moves, settings }) {
  return moves.length === 0 && settings.orientation !== 'fixed';
}

/**
 * Both kings are put in the centre to propose a result.
 * @param {Hand} hand
 */
function isKingsSign(hand) {
  return hand.loose().filter(({ kinds }) => kinds === 'K').length === 2;
}
