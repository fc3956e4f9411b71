// The board page during a demo: the scenes as buttons, and the volunteer's menu as controls.

/** @import { Demo } from '../common/types.js' */
/** @import { Sight, Table } from './table.js' */
import { request } from '../common/api.js';
import { ask, toast } from '../common/dialogs.js';
import { byId, capitalised, changeDetector, html, setText } from '../common/dom.js';
import { say } from '../common/say.js';

/** @typedef {{label: string, command: string | null, entries: Order[]}} Order an entry of the volunteer's menu */

/** @param {Table} table */
export function wireDemo(table) {
  const title = html('h2', { id: 'demo-title' });
  const offers = html('div', { id: 'demo-offers' });
  const notes = html('p', { id: 'demo-notes', class: 'soft' });
  const links = html(
    'div',
    { class: 'row' },
    commandButton(table, say('page.stand.scenes'), 'demo choose', { id: 'demo-choose', class: 'operator' }),
    html('a', { class: 'button quiet', href: '/show', target: '_blank' }, say('page.stand.big-screen')),
    html('a', { class: 'button quiet operator', href: '/sheet', target: '_blank' }, say('page.stand.sheet')),
  );
  const menu = new VolunteersMenu(table);
  const offersChanged = changeDetector();
  byId('demo').replaceChildren(title, offers, notes, links, menu.element);

  table.watch((sight) => {
    const { state: { demo }, control } = sight;
    document.body.classList.toggle('demo', Boolean(demo));
    document.body.dataset.phase = demo?.phase ?? '';
    byId('demo').hidden = !demo;
    setText(title, demo?.secondsLeft ? say('page.afresh', demo.secondsLeft) : (demo?.title ?? ''));
    setText(notes, (control && demo?.notes.join(' ')) || '');
    if (offersChanged(demo?.offers, control)) {
      offers.replaceChildren(
        ...(demo?.offers ?? []).map((offer) => {
          const button = commandButton(table, html('b', {}, offer.title), `demo scene ${offer.name}`);
          button.append(html('span', { class: 'soft' }, offer.about));
          button.disabled = !control;
          button.style.setProperty('--colour', offer.colour);
          return button;
        }),
      );
    }
    menu.show(sight);
  });
}

/**
 * @param {Table} table
 * @param {Node | string} label
 * @param {string} command
 * @param {Record<string, string>} [attributes]
 */
function commandButton(table, label, command, attributes) {
  const button = html('button', attributes, label);
  button.addEventListener('click', () => table.command(command).catch(toast));
  return button;
}

/** Is built from the menu that the board's button opens, so that the two, and the sheet, have the same words. */
class VolunteersMenu {
  element = html('details', { id: 'volunteer', class: 'operator' });
  #table;
  #askedFor = false;
  /** @type {((sight: Sight, demo: Demo) => void)[]} */
  #painters = [];

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {Sight} sight */
  show(sight) {
    const { demo } = sight.state;
    if (demo && sight.control && !this.#askedFor) {
      this.#askedFor = true;
      // After a failure the next state asks again.
      request('/api/sheet').then(({ orders }) => this.#build(orders), () => (this.#askedFor = false));
    }
    if (demo) {
      this.#painters.forEach((paint) => paint(sight, demo));
    }
  }

  /** @param {Order} menu */
  #build({ label, entries }) {
    const controls = entries.map((order) => this.#control(order));
    const byTag = (/** @type {string} */ tag) => controls.filter((control) => control.matches(tag));
    this.element.append(html('summary', {}, capitalised(label)), html('div', {}, ...byTag('button'), ...byTag('fieldset')));
    this.#table.repaint();
  }

  /** @param {Order} order */
  #control({ label, command, entries }) {
    const [first] = entries;
    if (command) {
      return commandButton(this.#table, capitalised(label), command);
    }
    if (!first.command) {
      return this.#bypass(label, entries);
    }
    return entries.length === 1 ? this.#confirmed(label, first.command) : this.#setting(label, entries);
  }

  /**
   * @param {string} label
   * @param {string} command
   */
  #confirmed(label, command) {
    const button = html('button', {}, capitalised(label));
    button.addEventListener('click', async () => {
      if (await ask(say('page.stand.ask', label))) {
        await this.#table.command(command).catch(toast);
      }
    });
    return button;
  }

  /**
   * @param {string} label
   * @param {Order[]} values each gives a `set` command
   */
  #setting(label, values) {
    const buttons = values.map((value) => {
      const command = value.command ?? '';
      const button = commandButton(this.#table, capitalised(value.label), command);
      const [, name, chosen] = command.split(' ');
      this.#painters.push(({ state }) => button.setAttribute('aria-pressed', String(state.settings[name] === chosen)));
      return button;
    });
    return html('fieldset', {}, html('legend', {}, capitalised(label)), html('div', { class: 'row' }, ...buttons));
  }

  /**
   * @param {string} label
   * @param {Order[]} files each with its squares
   */
  #bypass(label, files) {
    const squares = files.flatMap((file) => file.entries).map(({ command }) => command?.slice(-2) ?? '');
    const square = html('select', { 'aria-label': capitalised(label) }, ...squares.map((name) => new Option(name)));
    const toggle = html('button');
    const suspectChanged = changeDetector();
    square.addEventListener('change', () => this.#table.repaint());
    toggle.addEventListener('click', () => this.#table.command(`demo bypass ${square.value}`).catch(toast));
    this.#painters.push(({ state: { lights } }, demo) => {
      // One square alone that holds things up is the likely one, unless the volunteer is choosing just now.
      const amiss = Object.keys(lights).filter((at) => ['stray', 'missing'].includes(lights[at]));
      if (suspectChanged(amiss) && amiss.length === 1 && document.activeElement !== square) {
        square.value = amiss[0];
      }
      const out = demo.bypassed.includes(square.value);
      setText(toggle, out ? say('page.stand.use-again', square.value) : say('page.stand.bypass', square.value));
    });
    return html('fieldset', {}, html('legend', {}, capitalised(label)), html('div', { class: 'row' }, square, toggle));
  }
}

/**
 * Outside a scene there are no pieces to move, so a click wakes the stand, or takes the scene or language on that square.
 * @param {Table} table
 * @param {string} square
 * @returns {boolean} whether the click was taken
 */
export function clickInDemo(table, square) {
  const demo = table.state?.demo;
  if (!demo || demo.phase === 'play' || !table.movable) {
    return false;
  }
  const offer = demo.offers.find((each) => each.square === square);
  const language = demo.languages.find((each) => each.square === square);
  if (offer || language) {
    table.command(offer ? `demo scene ${offer.name}` : `demo language ${language?.tag}`).catch(toast);
  } else if (['self-test', 'attract'].includes(demo.phase)) {
    table.command('demo choose').catch(toast);
  }
  return true;
}
