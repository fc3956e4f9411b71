// Lessons, puzzles and hints: the way in, the list, and the controls of the one under way.

/** @import { Table } from './table.js' */
import { request } from '../common/api.js';
import { closeDialogs, toast } from '../common/dialogs.js';
import { byId, changeDetector, html, setText } from '../common/dom.js';
import { say } from '../common/say.js';

/** @typedef {{name: string, kind: 'lesson' | 'puzzle', variant: string, title: string, about: string, done: boolean}} Entry */

/** @param {Table} table */
export function wireLearn(table) {
  const list = new LessonList(table);
  const opener = button(say('page.learn.learn'), () => list.open(), { id: 'learn', class: 'operator' });
  const welcome = html(
    'section',
    { id: 'learn-welcome', class: 'row', hidden: '' },
    html('p', {}, say('page.learn.welcome')),
    button(say('page.learn.begin'), () => list.startFirst(), { class: 'primary' }),
  );
  const hint = hintButton(table);
  document.querySelector('nav')?.prepend(opener);
  byId('status').after(lessonPanel(table, list), welcome);
  byId('actions').prepend(hint);

  const learningChanged = changeDetector();
  table.watch(({ state, control }) => {
    opener.hidden = Boolean(state.demo);
    hint.hidden = Boolean(state.remote);
    welcome.hidden = !control || state.lessonsDone !== 0 || state.moves.length > 0 || Boolean(state.demo ?? state.lesson ?? state.remote);
    if (learningChanged(Boolean(state.lesson)) && state.lesson) {
      // For its place in the list. After a failure the next state asks again.
      list.load().catch(() => learningChanged());
    }
  });
}

/**
 * @param {Node | string} label
 * @param {() => Promise<unknown>} action
 * @param {Record<string, string>} [attributes]
 */
function button(label, action, attributes) {
  const element = html('button', attributes, label);
  element.addEventListener('click', () => action().catch(toast));
  return element;
}

/** @param {Table} table */
function hintButton(table) {
  const element = button('', () => table.command('hint'));
  table.watch(({ state: { hint, canHint } }) => {
    element.disabled = !canHint;
    setText(element, hint && !hint.to ? say('page.learn.whole-hint') : say('page.learn.hint'));
  });
  return element;
}

/**
 * The prompt above it gives the lesson's instructions.
 * @param {Table} table
 * @param {LessonList} list
 */
function lessonPanel(table, list) {
  const title = html('h2');
  const place = html('p', { class: 'soft' });
  const hint = hintButton(table);
  const again = button(say('page.learn.again'), () => table.command(`lesson ${table.state?.lesson?.name}`));
  const next = button(say('page.learn.next'), () => table.command(`lesson ${table.state?.lesson?.next}`));
  const stop = button(say('page.learn.stop'), () => table.command('lesson stop'), { class: 'quiet' });
  const controls = html('div', { class: 'row operator' }, hint, again, next, stop);
  const panel = html('section', { id: 'lesson', 'aria-label': say('page.learn.learn'), hidden: '' }, title, place, controls);
  table.watch(({ state: { lesson } }) => {
    document.body.classList.toggle('learning', Boolean(lesson));
    panel.hidden = !lesson;
    if (lesson) {
      const ended = lesson.phase === 'finale';
      setText(title, lesson.title);
      setText(place, list.place(lesson.name));
      hint.hidden = lesson.kind !== 'puzzle' || lesson.phase !== 'play';
      again.hidden = !lesson.name;
      next.hidden = !lesson.next;
      again.classList.toggle('primary', ended && !lesson.solved);
      next.classList.toggle('primary', ended && lesson.solved);
    }
  });
  return panel;
}

/** The dialog that lists them all, by game. */
class LessonList {
  /** @type {Entry[]} */
  #entries = [];
  #games = html('div', { class: 'columns' });
  #dialog = html(
    'dialog',
    { id: 'lessons', class: 'wide', 'aria-labelledby': 'lessons-title' },
    html(
      'form',
      { method: 'dialog' },
      html('h2', { id: 'lessons-title' }, say('page.learn.title')),
      html('button', { class: 'quiet' }, say('page.close')),
    ),
    html('p', { class: 'soft' }, say('page.learn.kept')),
    this.#games,
  );
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    document.body.append(this.#dialog);
  }

  async load() {
    this.#entries = (await request('/api/lessons')).lessons;
    this.#table.repaint();
  }

  async open() {
    await this.load();
    const variants = [...new Set(this.#entries.map((entry) => entry.variant))];
    this.#games.replaceChildren(...variants.map((variant) => this.#game(variant)));
    closeDialogs();
    this.#dialog.showModal();
  }

  /** Begins the first of the game that is on the board, or else the very first. */
  async startFirst() {
    await this.load();
    const first = this.#entries.find((entry) => entry.variant === this.#table.state?.variant) ?? this.#entries[0];
    return this.#start(first);
  }

  /**
   * As in "Puzzle 3 of 32". Lessons are counted within their game.
   * @param {string | null} name
   */
  place(name) {
    const entry = this.#entries.find((each) => each.name === name);
    if (!entry) {
      return '';
    }
    const series = this.#entries.filter(({ kind, variant }) => kind === entry.kind && (kind === 'puzzle' || variant === entry.variant));
    const number = series.indexOf(entry) + 1;
    return entry.kind === 'puzzle'
      ? say('page.learn.puzzle-of', number, series.length)
      : say('page.learn.lesson-of', number, series.length);
  }

  /** @param {Entry} entry */
  #start({ name }) {
    this.#dialog.close();
    return this.#table.command(`lesson ${name}`);
  }

  /** @param {string} variant */
  #game(variant) {
    const own = this.#entries.filter((entry) => entry.variant === variant);
    const puzzles = own.filter((entry) => entry.kind === 'puzzle');
    const lessons = own.filter((entry) => entry.kind === 'lesson').map((entry) => {
      const words = html('span', {}, html('b', {}, entry.title), html('span', { class: 'soft' }, entry.about));
      return html('li', {}, this.#entry(entry, words, entry.title));
    });
    const name = document.querySelector(`#variants [data-variant=${variant}]`)?.textContent ?? variant;
    const kinds = [...new Set(puzzles.map((entry) => entry.title))];
    return html(
      'section',
      {},
      html('h3', {}, name),
      html('ol', {}, ...lessons),
      ...kinds.map((title) => this.#puzzles(puzzles.filter((entry) => entry.title === title))),
    );
  }

  /** @param {Entry[]} alike they share their words, and so go by number */
  #puzzles(alike) {
    const all = this.#entries.filter((entry) => entry.kind === 'puzzle');
    const tiles = alike.map((entry) => this.#entry(entry, String(all.indexOf(entry) + 1), this.place(entry.name)));
    return html(
      'fieldset',
      {},
      html('legend', {}, html('b', {}, alike[0].title), html('span', { class: 'soft' }, alike[0].about)),
      html('div', { class: 'row' }, ...tiles),
    );
  }

  /**
   * @param {Entry} entry
   * @param {Node | string} shown
   * @param {string} spoken
   */
  #entry(entry, shown, spoken) {
    return button(shown, () => this.#start(entry), {
      class: entry.done ? 'done' : '',
      'data-lesson': entry.name,
      'aria-label': entry.done ? say('page.learn.done', spoken) : spoken,
    });
  }
}
