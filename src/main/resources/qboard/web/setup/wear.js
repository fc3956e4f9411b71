/** @import { State } from '../common/types.js' */
/** @import { Outcome } from './facts.js' */
import { request } from '../common/api.js';
import { ask, onClick, sentence } from '../common/dialogs.js';
import { byId, setText } from '../common/dom.js';
import { ignoredSquares, toggleIgnored } from '../common/ignored.js';
import { say } from '../common/say.js';
import { Grid } from './grid.js';
import { showOutcome } from './tests.js';

/** @type {Outcome & {result: {squares: Record<string, {recent: {landings: number, bounces: number, dropouts: number}}>}} | undefined} */
let wear;
/** @type {State | undefined} */
let state;
let chosen = '';

const grid = new Grid((square) => {
  chosen = square === chosen ? '' : square;
  paint();
});

/** @param {boolean} forget */
export async function showWear(forget = false) {
  wear = await request('/api/diag', JSON.stringify({ test: 'wear', flag: forget }));
  paint();
}

/** @param {State} latest */
export function showIgnored(latest) {
  state = latest;
  paint();
}

function paint() {
  if (!wear || !state) {
    return;
  }
  const { faults, checks, squares } = wear.result;
  const ignored = ignoredSquares(state);
  const counts = squares[chosen]?.recent;
  grid.mark('fault', wear.places.flat()).mark('ignored', ignored).mark('chosen', [chosen]);
  setText(byId('wear-verdict'), faults.map((fault) => fault.cause).join(' ') || sentence(checks[0].detail));
  byId('wear-verdict').classList.toggle('error', faults.length > 0);
  setText(
    byId('wear-counts'),
    counts
      ? say('page.counts', chosen, counts.landings, counts.bounces, counts.dropouts)
      : say('page.tap-square'),
  );
  byId('wear-repair').hidden = faults.length === 0;
  byId('wear-ignore').hidden = !chosen;
  setText(byId('wear-ignore'), ignored.includes(chosen) ? say('page.read-again', chosen) : say('page.ignore', chosen));
}

export function wireWear() {
  byId('wear-board').append(grid.element);
  onClick('wear-ignore', async () => state && request('/api/command', toggleIgnored(state, chosen)));
  onClick('wear-repair', async () => wear && showOutcome(wear));
  onClick('wear-forget', async () => (await ask(say('page.ask-forget'))) && showWear(true));
}
