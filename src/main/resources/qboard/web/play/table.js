/** @import { Figures } from '../common/figures.js' */
/** @import { Legend, Side, State } from '../common/types.js' */
import { request } from '../common/api.js';
import { toast } from '../common/dialogs.js';
import { changeDetector } from '../common/dom.js';
import { figuresOf } from '../common/figures.js';
import { Live } from '../common/live.js';
import { say } from '../common/say.js';
import { Hand } from './hand.js';
import { putBack } from './hands.js';

/** What a guest sends to a route of their own. */
const ASKED = ['takeback', 'accept', 'decline'];

/**
 * All that the page draws from.
 * @typedef {object} Sight
 * @property {State} state
 * @property {Figures} figures
 * @property {Legend} legend
 * @property {boolean} control whether this page may give commands
 * @property {boolean} movable whether it may move the pieces too
 * @property {Side | undefined} guest the side that this page plays by a guest's link
 */

/** The page's side of the table: what it knows, and its requests, which go out one at a time and in order. */
export class Table {
  /** @type {State | undefined} */
  state;
  /** @type {Figures} */
  figures = {};
  /** @type {Side | undefined} */
  guest;
  /** @type {Legend} */
  #legend = { kinds: {}, roles: {}, signals: {} };
  #control = false;
  #connected = false;
  /** @type {((sight: Sight) => void)[]} */
  #painters = [];
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /**
   * Whose pieces the request under way puts down.
   * @type {Record<string, string>}
   */
  #placed = {};
  #waiting = 0;
  #onBusy;
  #paletteChanged = changeDetector();
  #seatChanged = changeDetector();
  #live;

  /**
   * @param {object} watcher
   * @param {(frame: Uint8Array) => void} watcher.onFrame
   * @param {(connected: boolean) => void} watcher.onLink
   * @param {(busy: boolean) => void} watcher.onBusy whether requests are under way
   */
  constructor({ onFrame, onLink, onBusy }) {
    this.#onBusy = onBusy;
    this.#live = new Live({
      onFrame,
      onState: (state) => this.#take(state),
      onLink: (connected) => {
        this.#connected = connected;
        onLink(connected);
        if (connected) {
          this.#paletteChanged();
          this.checkAccess().catch(toast);
        }
      },
    });
  }

  get movable() {
    return this.#control && this.state?.board === 'virtual';
  }

  /** @param {(sight: Sight) => void} painter is called whenever anything changes */
  watch(painter) {
    this.#painters.push(painter);
  }

  repaint() {
    const { state, figures, movable } = this;
    if (state) {
      const sight = { state, figures, movable, legend: this.#legend, control: this.#control, guest: this.guest };
      this.#painters.forEach((painter) => painter(sight));
    }
  }

  /** @returns {Promise<{control: boolean, why?: string}>} */
  async checkAccess() {
    const access = await request('/api/access');
    this.#control = access.control;
    // A link ends with its game, whose result is still the guest's to see.
    this.guest = access.guest ?? (this.state?.outcome ? this.guest : undefined);
    this.repaint();
    return access;
  }

  /**
   * Lets a hand move the virtual pieces, as they stand once the requests before it are answered.
   * @param {(hand: Hand, state: State) => void} act
   */
  handle(act) {
    return this.#inTurn(async (state) => {
      const hand = new Hand(this.figures);
      act(hand, state);
      if (this.movable && hand.edges.length > 0) {
        const events = hand.edges.join('\n');
        this.#placed = hand.placed;
        await this.#post('/api/events', state.settings.orientation === 'turned' ? turned(events) : events).finally(
          () => (this.#placed = {}),
        );
      }
    }).catch(toast);
  }

  /**
   * Throws the reason if the command is refused.
   * @param {string} command
   */
  command(command) {
    return this.#inTurn(async (before) => {
      await this.#post(this.guest && ASKED.includes(command) ? '/api/guest' : '/api/command', command);
      await this.#follow(before);
    });
  }

  /**
   * A move or a declaration in words, for which the hand first lets go of its piece.
   * @param {string} command
   */
  enter(command) {
    this.handle(putBack);
    return this.command(command);
  }

  /**
   * Sends a press or a hold of the button.
   * @param {number} beganMs when it went down, by this page's clock
   * @param {boolean} held
   */
  push(beganMs, held) {
    const askedMs = performance.now();
    return this.#inTurn(async (before) => {
      // At a real board play has gone on while the line was stuck, and a late press would mean something else.
      if (!this.movable && (!this.#connected || performance.now() - askedMs > before.holdMs)) {
        throw new Error(say('page.no-answer'));
      }
      const agoMs = Math.min(Math.round(performance.now() - beganMs), before.holdMs - 1);
      await this.#post('/api/command', held ? 'hold' : `press ${agoMs}`);
      await this.#follow(before);
    }).catch(toast);
  }

  arrange() {
    return this.#inTurn(() => this.#post('/api/arrange', '')).catch(toast);
  }

  /**
   * Virtual pieces follow a game that this page has changed by other means than moving them.
   * @param {State} before
   */
  async #follow(before) {
    const play = (/** @type {State} */ { serial, moves, owed }) => JSON.stringify([serial, moves, owed]);
    if (this.movable && this.state && !this.state.owed && play(this.state) !== play(before)) {
      await this.#post('/api/arrange', '');
    }
  }

  /**
   * @template T
   * @param {(state: State) => Promise<T>} job
   */
  #inTurn(job) {
    const done = this.#queue.then(() => this.state && job(this.state));
    this.#onBusy(++this.#waiting > 0);
    this.#queue = done.catch(() => undefined).then(() => this.#onBusy(--this.#waiting > 0));
    return done;
  }

  /**
   * @param {string} path
   * @param {string} body
   */
  async #post(path, body) {
    this.#live.accept(await request(path, body));
  }

  /** @param {State} state */
  #take(state) {
    this.state = state;
    this.figures = figuresOf(state, this.figures, this.#placed);
    if (this.#seatChanged(state.remote, state.serial) && this.guest) {
      this.checkAccess().catch(toast);
    }
    this.repaint();
    if (this.#paletteChanged(state.settings.palette, state.settings.colours)) {
      request('/api/legend').then((legend) => {
        this.#legend = legend;
        this.repaint();
      }, toast);
    }
  }
}

/**
 * The page shows the game's squares, and the sensors of a board that is turned round have the opposite names.
 * @param {string} events
 */
export function turned(events) {
  return events.replace(/([a-h])([1-8])/g, (_, file, rank) => 'hgfedcba'['abcdefgh'.indexOf(file)] + (9 - Number(rank)));
}
