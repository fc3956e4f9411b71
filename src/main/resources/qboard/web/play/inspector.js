/** @import { Line } from '../common/board.js' */
/** @import { Figures } from '../common/figures.js' */
/** @import { Side, State } from '../common/types.js' */
/** @import { Facts, Identity } from './identities.js' */
/** @import { Sight, Table } from './table.js' */
import { request } from '../common/api.js';
import { byId, changeDetector, html, setText } from '../common/dom.js';
import { inPlay } from '../common/guide.js';
import { kindPhrase } from '../common/pieces.js';
import { language, Phrase, say } from '../common/say.js';
import { putBack } from './hands.js';
import { identityRows } from './identities.js';

/** The world count has at most this many digits, and its bar shows how many are left. */
const MOST_DIGITS = 15.6;

/** The panels for games of uncertain pieces: the world count, and all about the selected piece. */
export class Inspector {
  /** @type {string | undefined} */
  square;
  /** Whether a click only reads a piece, where it could lift it. */
  reading = false;
  /** @type {Facts | undefined} */
  #facts;
  /**
   * The identity that was asked about: what if, or why not.
   * @type {Identity | undefined}
   */
  #asked;
  #pointedAt = false;
  #table;
  #heldChanged = changeDetector();
  #questionChanged = changeDetector();
  #rowsChanged = changeDetector();
  #linksChanged = changeDetector();
  #question = 0;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    byId('inspect').addEventListener('click', () => {
      this.reading = !this.reading;
      table.handle(putBack);
      table.repaint();
    });
    table.watch((sight) => this.#show(sight));
  }

  /** @param {string | undefined} square */
  select(square) {
    this.square = square && this.#table.state?.pieces[square] ? square : undefined;
    this.#pointedAt = true;
    this.#table.repaint();
  }

  /** @param {string} square */
  toggle(square) {
    this.select(square === this.square && this.#pointedAt ? undefined : square);
  }

  /** @returns {Line[]} */
  links() {
    const facts = this.#facts;
    if (!facts || facts.square !== this.square || !this.#pointedAt || this.#asked?.whatIf) {
      return [];
    }
    return facts.links.map((to) => ({ from: facts.square, to, style: 'link' }));
  }

  /** What the pieces that the what-if narrows could still be. */
  narrowed() {
    return this.#asked?.whatIf?.identities ?? {};
  }

  /**
   * @param {Figures} figures
   * @returns {Figures} as they would be under the what-if
   */
  suppose(figures) {
    const narrowed = Object.entries(this.narrowed()).filter(([square]) => figures[square]);
    return { ...figures, ...Object.fromEntries(narrowed.map(([at, kinds]) => [at, { ...figures[at], kinds }])) };
  }

  /** @param {Sight} sight */
  #show({ state, movable }) {
    this.#followHands(state);
    if (this.#questionChanged(this.square, state.pieces, state.worlds)) {
      this.#ask();
    }
    const lifts = movable && Boolean(state.worlds) && inPlay(state);
    this.reading &&= lifts;
    byId('inspect').hidden = !lifts;
    byId('inspect').setAttribute('aria-pressed', String(this.reading));
    ['entangled', 'explained'].forEach((id) => (byId(id).hidden = !state.worlds));
    if (state.worlds) {
      this.#showWorlds(BigInt(this.#asked?.whatIf?.worlds ?? state.worlds));
      this.#showPiece(state.pieces[this.#facts?.square ?? '']?.side ?? state.turn);
      this.#showLinks();
    }
  }

  /**
   * Lifting a piece selects it, and it stays selected when it has moved.
   * @param {State} state
   */
  #followHands({ hands: { held }, pieces, moves, worlds }) {
    if (this.#heldChanged(held)) {
      this.square = held ?? this.square;
      this.#pointedAt = held !== null || this.reading;
    }
    if (this.square && !pieces[this.square]) {
      this.square = moves.at(-1)?.startsWith(this.square) ? moves.at(-1)?.slice(2, 4) : undefined;
    }
    this.square = worlds ? this.square : undefined;
  }

  /** The facts about the piece before stay up until the new ones come, so that the panel does not jump. */
  async #ask() {
    const question = ++this.#question;
    this.#asked = undefined;
    const facts = await (this.square && request(`/api/pieces/${this.square}`).catch(() => undefined));
    if (question === this.#question) {
      this.#facts = facts || undefined;
      this.#asked = undefined;
      this.#table.repaint();
    }
  }

  /** @param {bigint} worlds */
  #showWorlds(worlds) {
    setText(byId('worlds'), worlds.toLocaleString(language));
    setText(byId('worlds-word'), this.#asked?.whatIf ? say('page.worlds-if', worlds) : say('page.worlds-left', worlds));
    byId('worlds-left').style.width = `${(100 * Math.log10(Number(worlds))) / MOST_DIGITS}%`;
  }

  /** @param {Side} side */
  #showPiece(side) {
    const facts = this.#facts;
    const list = byId('identities');
    if (this.#rowsChanged(facts, side)) {
      list.classList.toggle('key', !facts);
      list.replaceChildren(
        ...identityRows(facts, side, (identity) => {
          this.#asked = this.#asked?.letter === identity.letter ? undefined : identity;
          this.#table.repaint();
        }),
      );
    }
    for (const button of list.querySelectorAll('button')) {
      button.setAttribute('aria-pressed', String(button.value === this.#asked?.letter));
    }
    const title = facts ? say('page.piece-on', new Phrase(`colour.${side}`), facts.square) : say('page.symbols');
    setText(byId('piece-title'), title);
    setText(byId('piece-note'), this.#note());
  }

  #note() {
    if (!this.#facts) {
      return say('page.select');
    }
    if (this.#asked) {
      const others = Object.keys(this.narrowed()).filter((square) => square !== this.square).length;
      return this.#asked.reason ?? say('page.supposed', kindPhrase(this.#asked.letter), others);
    }
    const { links, identities } = this.#facts;
    if (identities.filter(({ whatIf }) => whatIf).length === 1) {
      return say('page.settled');
    }
    return say('page.linked', links.length, new Intl.ListFormat(language).format(links));
  }

  #showLinks() {
    const identities = this.#asked?.whatIf ? [this.#asked] : (this.#facts?.identities ?? []);
    const sentences = identities.flatMap(({ whatIf }) => whatIf?.links ?? []);
    if (this.#linksChanged(sentences)) {
      byId('links').replaceChildren(...sentences.map((sentence) => html('li', {}, sentence)));
    }
    setText(byId('promoted'), this.#facts?.note ?? '');
  }
}
