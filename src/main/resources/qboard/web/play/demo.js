// The board page during a demo: the scenes as buttons, and what the volunteer can do.

/** @import { Table } from './table.js' */
import { byId, changeDetector, html, setText } from '../common/dom.js';
import { say } from '../common/say.js';
import { toast } from './dialogs.js';

const offersChanged = changeDetector();

/** @param {Table} table */
export function wireDemo(table) {
  table.watch(({ state: { demo }, control }) => {
    document.body.classList.toggle('demo', Boolean(demo));
    document.body.dataset.phase = demo?.phase ?? '';
    byId('demo').hidden = !demo;
    setText(byId('demo-title'), demo?.secondsLeft ? say('page.afresh', demo.secondsLeft) : (demo?.title ?? ''));
    setText(byId('demo-notes'), (control && demo?.notes.join(' ')) || '');
    if (offersChanged(demo?.offers, control)) {
      byId('demo-offers').replaceChildren(
        ...(demo?.offers ?? []).map(({ name, title, about, colour }) => {
          const button = html('button', {}, html('b', {}, title), html('span', { class: 'soft' }, about));
          button.disabled = !control;
          button.style.setProperty('--colour', colour);
          button.addEventListener('click', () => table.command(`demo scene ${name}`).catch(toast));
          return button;
        }),
      );
    }
  });
}

/**
 * Outside a scene there are no pieces to move, so a click wakes the stand or takes the scene on that square.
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
  if (offer || ['self-test', 'attract'].includes(demo.phase)) {
    table.command(offer ? `demo scene ${offer.name}` : 'demo choose').catch(toast);
  }
  return true;
}
