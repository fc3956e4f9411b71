/** @import { Line } from '../common/board.js' */
/** @import { Figures } from '../common/figures.js' */
/** @import { Side, State } from '../common/types.js' */
import { request } from '../common/api.js';
import { byId, capitalised, changeDetector, html, setText } from '../common/dom.js';
import { drawToken, KINDS } from '../common/pieces.js';
import { say } from '../common/say.js';

/**
 * @typedef {object} Identity
 * @property {string} letter
 * @property {number} share
 * @property {string} [reason]
 * @property {{worlds: string, identities: Record<string, string>}} [whatIf]
 */

/** @typedef {{square: string, links: string[], identities: Identity[]}} Facts */

/** The world count has at most this many digits, and its bar shows how many are left. */
const MOST_DIGITS = 15.6;
const LINKS_NAMED = 8;

const grouped = (/** @type {string} */ digits) => BigInt(digits).toLocaleString('en');

/** The panel for games of uncertain pieces: the world count, and all about the selected piece. */
export class Inspector {
  /** @type {string | undefined} */
  square;
  /** @type {Facts | undefined} */
  #facts;
  /** @type {Identity | undefined} */
  #supposed;
  #held = false;
  #repaint;
  #heldChanged = changeDetector();
  #questionChanged = changeDetector();
  #rowsChanged = changeDetector();
  #question = 0;

  /** @param {() => void} repaint */
  constructor(repaint) {
    this.#repaint = repaint;
  }

  /** @param {string} square */
  select(square) {
    this.square = square === this.square ? undefined : square;
    this.#held = true;
    this.#repaint();
  }

  /** @returns {Line[]} */
  links() {
    const facts = this.#facts;
    if (!facts || facts.square !== this.square || !this.#held || this.#supposed) {
      return [];
    }
    return facts.links.map((to) => ({ from: facts.square, to, style: 'link' }));
  }

  /** What the pieces that the what-if narrows could still be. */
  narrowed() {
    return this.#supposed?.whatIf?.identities ?? {};
  }

  /**
   * @param {Figures} figures
   * @returns {Figures} as they would be under the what-if
   */
  suppose(figures) {
    const narrowed = Object.entries(this.narrowed()).filter(([square]) => figures[square]);
    return { ...figures, ...Object.fromEntries(narrowed.map(([at, kinds]) => [at, { ...figures[at], kinds }])) };
  }

  /** @param {State} state */
  show(state) {
    this.#followHands(state);
    if (this.#questionChanged(this.square, state.pieces)) {
      this.#ask();
    }
    byId('entangled').hidden = !state.worlds;
    if (state.worlds) {
      const worlds = this.#supposed?.whatIf?.worlds ?? state.worlds;
      setText(byId('worlds'), grouped(worlds));
      const [one, many] = this.#supposed
        ? [say('page.world-if'), say('page.worlds-if')]
        : [say('page.world-left'), say('page.worlds-left')];
      setText(byId('worlds-word'), worlds === '1' ? one : many);
      byId('worlds-left').style.width = `${(100 * Math.log10(Number(worlds))) / MOST_DIGITS}%`;
      this.#showPiece(state.pieces[this.#facts?.square ?? '']?.side ?? state.turn);
    }
  }

  /**
   * Lifting a piece selects it, and it stays selected when it has moved.
   * @param {State} state
   */
  #followHands({ hands: { held }, pieces, moves, worlds }) {
    if (this.#heldChanged(held)) {
      this.square = held ?? this.square;
      this.#held = held !== null;
    }
    if (this.square && !pieces[this.square]) {
      this.square = moves.at(-1)?.startsWith(this.square) ? moves.at(-1)?.slice(2, 4) : undefined;
    }
    this.square = worlds ? this.square : undefined;
  }

  /** The facts about the piece before stay up until the new ones come, so that the panel does not jump. */
  async #ask() {
    const question = ++this.#question;
    this.#supposed = undefined;
    const facts = await (this.square && request(`/api/pieces/${this.square}`).catch(() => undefined));
    if (question === this.#question) {
      this.#facts = facts || undefined;
      this.#repaint();
    }
  }

  /** @param {Side} side */
  #showPiece(side) {
    const facts = this.#facts;
    const list = byId('identities');
    if (this.#rowsChanged(facts, side)) {
      list.classList.toggle('key', !facts);
      const rows = facts?.identities.map((identity) => this.#row(identity, side));
      const key = Object.keys(KINDS).map((letter) => html('div', {}, ...label(letter, side)));
      list.replaceChildren(...(rows ?? key).map((row) => html('li', {}, row)));
    }
    for (const button of list.querySelectorAll('button')) {
      button.setAttribute('aria-pressed', String(button.value === this.#supposed?.letter));
    }
    setText(byId('piece-title'), facts ? say('page.piece-on', say(`colour.${side}`), facts.square) : say('page.symbols'));
    setText(byId('piece-note'), this.#note());
  }

  #note() {
    if (!this.#facts) {
      return say('page.select');
    }
    if (this.#supposed) {
      const others = Object.keys(this.narrowed()).filter((square) => square !== this.square).length;
      const effect = [say('page.none-narrow'), say('page.one-narrows')][others] ?? say('page.many-narrow', others);
      return say('page.supposed', KINDS[this.#supposed.letter], effect);
    }
    const { links, identities } = this.#facts;
    const linked = links.length > LINKS_NAMED ? say('page.pieces', links.length) : links.join(', ') || say('page.no-link');
    const settled = identities.filter(({ whatIf }) => whatIf).length === 1;
    return settled ? say('page.settled') : say('page.linked', linked);
  }

  /**
   * @param {Identity} identity
   * @param {Side} side
   */
  #row(identity, side) {
    const { letter, share, reason } = identity;
    if (reason) {
      return html('div', { class: 'gone' }, ...label(letter, side), html('span', { class: 'reason' }, reason));
    }
    const bar = html('i');
    bar.style.width = `${100 * share}%`;
    const button = html(
      'button',
      { value: letter, class: `kind-${letter}`, title: say('page.what-if', KINDS[letter]) },
      ...label(letter, side),
      html('span', { class: 'share' }, bar),
      html('span', { class: 'percent' }, percent(share)),
    );
    button.addEventListener('click', () => {
      this.#supposed = this.#supposed?.letter === letter ? undefined : identity;
      this.#repaint();
    });
    return button;
  }
}

/**
 * @param {string} letter
 * @param {Side} side
 */
function label(letter, side) {
  return [drawToken({ side, kinds: letter }), html('span', { class: 'name' }, capitalised(KINDS[letter]))];
}

/**
 * Never rounds a chance up to certainty, or down to none.
 * @param {number} share
 */
function percent(share) {
  if (share < 0.01) {
    return '<1%';
  }
  return share > 0.99 && share < 1 ? '>99%' : `${Math.round(100 * share)}%`;
}
