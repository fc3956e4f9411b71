/** @import { Board } from '../common/board.js' */
/** @import { State } from '../common/types.js' */
/** @import { Sight, Table } from './table.js' */
import { ask, onClick } from '../common/dialogs.js';
import { byId, changeDetector, setText, typed } from '../common/dom.js';
import { Phrase, say } from '../common/say.js';

/** A guest's side of the game. A move is chosen by two taps and sent by a third, since it cannot be amended. */
export class Guest {
  #from = '';
  #to = '';
  #table;
  #board;
  #positionChanged = changeDetector();
  #sideChanged = changeDetector();

  /**
   * @param {Table} table
   * @param {Board} board
   */
  constructor(table, board) {
    this.#table = table;
    this.#board = board;
    onClick('guest-send', async () => table.state && table.command(`move ${this.#chosen(table.state)}`));
    onClick('guest-toss', () => table.command('press'));
    onClick('guest-takeback', () => table.command('takeback'));
    onClick('guest-draw', () => table.command('draw'));
    onClick('guest-resign', async () => (await ask(say('page.ask-resign'))) && table.command('resign'));
    table.watch((sight) => this.#show(sight));
  }

  /**
   * Says whether the tap chose where to go.
   * @param {string} square
   */
  tap(square) {
    const { state, guest } = this.#table;
    if (!state || !guest) {
      return false;
    }
    const lands = this.#targets(state).includes(square);
    this.#to = lands ? square : '';
    if (!lands && !state.owed) {
      this.#from = square !== this.#from && state.pieces[square]?.side === guest ? square : '';
    }
    this.#table.repaint();
    return lands;
  }

  /** @param {State} state */
  #mayMove(state) {
    return state.turn === this.#table.guest && !state.proposal && !state.outcome && !state.demo && !state.waiting;
  }

  /** @param {State} state */
  #targets(state) {
    if (!this.#mayMove(state)) {
      return [];
    }
    return state.owed
      ? Object.keys(state.lights).filter((square) => state.lights[square].startsWith('teleport'))
      : state.legal.filter((move) => this.#from && move.startsWith(this.#from)).map((move) => move.slice(2, 4));
  }

  /** @param {State} state */
  #chosen(state) {
    const move = this.#from + this.#to;
    const promotion = state.legal.includes(`${move}q`) ? typed('guest-promotion', HTMLSelectElement).value : '';
    return state.owed ? `${state.owed}~${this.#to}` : move + promotion;
  }

  /** @param {Sight} sight */
  #show({ state, guest }) {
    document.body.classList.toggle('guest', Boolean(guest));
    byId('guest').hidden = !guest || Boolean(state.outcome);
    if (!guest) {
      return;
    }
    if (this.#sideChanged(guest)) {
      this.#board.flip(guest === 'black');
    }
    if (this.#positionChanged(state.moves, state.owed, state.proposal)) {
      this.#from = this.#mayMove(state) ? (state.owed?.slice(0, 2) ?? '') : '';
      this.#to = '';
    }
    const hinted = state.settings.hints === 'on' && !state.owed;
    this.#board.mark('target', hinted ? this.#targets(state) : []);
    if (this.#from) {
      this.#board.mark('selected', [this.#from, this.#to]);
    }
    byId('guest-move').hidden = !this.#to;
    byId('guest-promotion').hidden = Boolean(state.owed) || !state.legal.includes(`${this.#from}${this.#to}q`);
    byId('guest-toss').hidden = !(state.declared && state.turn === guest);
    setText(byId('guest-send'), say('page.send-move', this.#from, this.#to));
    const words = this.#words(state);
    if (words) {
      setText(byId('prompt'), words);
    }
    setText(byId('advice'), say('page.you-play', new Phrase(`side.${guest}`)));
  }

  /**
   * The state's prompt speaks to whoever is at the board.
   * @param {State} state
   */
  #words(state) {
    if (state.outcome || state.demo || state.waiting) {
      return state.outcome;
    } else if (this.#mayMove(state)) {
      return state.owed ? say('page.guest-teleport') : say('page.guest-turn');
    } else if (state.turn !== this.#table.guest) {
      return state.offer?.by === this.#table.guest ? state.offer?.words : say('page.guest-wait');
    }
    return state.declared ? say('page.guest-toss') : say('page.guest-sent');
  }
}
