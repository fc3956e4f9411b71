/** @import { Line } from '../common/board.js' */
/** @import { State } from '../common/types.js' */
/** @import { Thing } from './hand.js' */
/** @import { Inspector } from './inspector.js' */
/** @import { Table } from './table.js' */
import { toast } from '../common/dialogs.js';
import { guideOf, inPlay } from '../common/guide.js';
import { say } from '../common/say.js';
import * as hands from './hands.js';
import { choosePromotion } from './promotion.js';

/** What clicks and drags on the board are for: reading a token or moving a piece. It asks where that is not plain. */
export class Pointing {
  /** The capture of a token that one more click would make. */
  #aimed = '';
  #dragging = false;
  #table;
  #inspector;

  /**
   * @param {Table} table
   * @param {Inspector} inspector
   */
  constructor(table, inspector) {
    this.#table = table;
    this.#inspector = inspector;
  }

  /** Whether pieces come up when they are pointed at. */
  get moves() {
    const { movable, state } = this.#table;
    return movable && !this.#inspector.reading && Boolean(state && inPlay(state));
  }

  /**
   * @param {State} state
   * @returns {Line | undefined} the capture that waits for a second click
   */
  aim({ hands: { held } }) {
    this.#aimed = held && this.#aimed.startsWith(held) ? this.#aimed : '';
    return held && this.#aimed ? { from: held, to: this.#aimed.slice(2), style: 'aim' } : undefined;
  }

  /**
   * What the next click would do, where that is not the usual.
   * @param {State} state
   */
  advice(state) {
    const aim = this.aim(state);
    if (aim) {
      return say('page.click-again', aim.to);
    }
    return this.#inspector.reading ? say('page.inspecting') : undefined;
  }

  /**
   * Selects a token and lifts nothing, and says whether there is one.
   * @param {string} square
   */
  read(square) {
    const { state, figures } = this.#table;
    const token = Boolean(state?.worlds && figures[square]);
    if (token) {
      this.#inspector.select(figures[square].home ?? square);
    }
    return token;
  }

  /**
   * @param {string} square
   * @param {boolean} shifted
   */
  choose(square, shifted) {
    if (!this.moves) {
      this.#inspector.toggle(square);
      return;
    }
    this.#table.handle((hand, state) => {
      const held = hands.inHand(hand, state);
      const [move] = hands.movesTo(held, square, state);
      const token = state.worlds && hand.standingOn(square)?.home;
      // A click on a token is as likely meant to read it as to take it.
      this.#aimed = token && move && !shifted && ![this.#aimed, state.proposal?.move].includes(move) ? move : '';
      if (token) {
        this.#inspector.select(token);
      }
      if (shifted) {
        hands.shiftClick(hand, state, square);
      } else if (!this.#aimed && !this.#asksForPromotion(held, square, state)) {
        hands.click(hand, state, square);
      }
    });
  }

  /** @param {string} square */
  grab(square) {
    this.#table.handle((hand, state) => {
      this.#aimed = '';
      this.#dragging = hands.grab(hand, state, square);
    });
  }

  /** @param {string | undefined} square */
  drop(square) {
    return this.#table.handle((hand, state) => {
      const piece = this.#dragging ? hands.inHand(hand, state) : undefined;
      if (piece && !(square && this.#asksForPromotion(piece, square, state))) {
        hands.drop(hand, state, piece, square);
      }
    });
  }

  /**
   * A scene or a lesson teaches the board's own way, which is a queen and then presses.
   * @param {Thing | undefined} pawn
   * @param {string} square
   * @param {State} state
   */
  #asksForPromotion(pawn, square, state) {
    const moves = hands.movesTo(pawn, square, state);
    const asks = moves.length > 1 && !state.proposal && !guideOf(state);
    if (asks) {
      this.#promote(moves[0].slice(0, 4), state).catch(toast);
    }
    return asks;
  }

  /**
   * @param {string} move
   * @param {State} state
   */
  async #promote(move, { turn }) {
    const letter = await choosePromotion(turn);
    await (letter ? this.#table.enter(`move ${move}${letter.toLowerCase()}`) : this.#table.handle(hands.putBack));
  }
}
