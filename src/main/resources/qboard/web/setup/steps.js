/** @import { Facts } from './facts.js' */
import { request } from '../common/api.js';
import { ask, sentence, toast } from '../common/dialogs.js';
import { byId, changeDetector, html, setText, typed } from '../common/dom.js';
import { say } from '../common/say.js';
import { restart } from './system.js';

const driversChanged = changeDetector();

/** @param {Facts} facts */
export function showSteps({ board, drivers }) {
  const virtual = board.name === 'virtual';
  const link = board.up ? say('page.link-up', board.detail) : sentence(board.detail || say('page.searching'));
  setText(byId('link'), virtual ? say('page.no-board') : link);
  byId('link').classList.toggle('error', !board.up);
  byId('step-board').classList.toggle('done', board.up && !virtual);
  byId('step-calibrate').hidden = !board.wired;
  byId('simulated').hidden = !virtual;
  byId('choosing').hidden = board.pinned;
  byId('pinned').hidden = !board.pinned;
  if (driversChanged(drivers, board.name)) {
    const likeliestFirst = [...drivers].sort((one, other) => Math.sign(other.found.length) - Math.sign(one.found.length));
    byId('drivers').replaceChildren(...likeliestFirst.map((driver) => offer(driver, driver.name === board.name)));
  }
}

/**
 * @param {Facts['drivers'][number]} driver
 * @param {boolean} chosen
 */
function offer({ name, example, found }, chosen) {
  const label = say(`page.driver.${name}`).replace(/^page\.driver\./, '');
  const button = html('button', { 'data-driver': name, 'aria-pressed': String(chosen) }, label);
  if (found.length > 0) {
    button.append(html('small', {}, say('page.found', found.join(', '))));
  }
  button.addEventListener('click', async () => {
    const addressed = /:\d+$/.test(example);
    byId('address').hidden = !addressed;
    if (addressed) {
      byId('address').dataset.driver = name;
      typed('address-text', HTMLInputElement).placeholder = example;
      byId('address-text').focus();
    } else if (!chosen && (await ask(say('page.ask-board', label)))) {
      choose(name);
    }
  });
  return button;
}

/** @param {string} board */
function choose(board) {
  request('/api/config/board', board).then(restart).catch(toast);
}

export function wireSteps() {
  byId('address').addEventListener('submit', (event) => {
    event.preventDefault();
    choose(`${byId('address').dataset.driver}:${typed('address-text', HTMLInputElement).value.trim()}`);
  });
}
