// The day's tosses as a walk: a step up for each heads, a step down for each tails.

/** @import { State } from '../common/types.js' */
import { drawCoin } from '../common/coin.js';
import { byId, changeDetector, setText, svg } from '../common/dom.js';
import { say } from '../common/say.js';

const WIDTH = 800;
const HEIGHT = 190;
const MARGIN = 22;
const FEWEST_STEPS = 12;

const tossesChanged = changeDetector();
const plot = svg('svg', { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, 'aria-hidden': 'true' });

byId('plot').append(plot);
byId('heads').before(drawCoin('heads'));
byId('tails').before(drawCoin('tails'));

/**
 * @param {State} state
 * @param {boolean} shown
 */
export function showTally({ demo, tosses }, shown) {
  const heads = demo ? [...demo.tosses].map((toss) => toss === 'H') : tosses.map((toss) => toss === 'heads');
  byId('tally').hidden = !shown;
  setText(byId('tally-when'), demo ? say('page.today') : say('page.this-game'));
  showTosses(heads);
}

/** @param {boolean[]} heads */
export function showTosses(heads) {
  if (tossesChanged(heads)) {
    const count = heads.filter(Boolean).length;
    setText(byId('heads'), String(count));
    setText(byId('tails'), String(heads.length - count));
    byId('no-tosses').hidden = heads.length > 0;
    plot.replaceChildren(...(heads.length > 0 ? drawWalk(heads) : []));
  }
}

/** @param {boolean[]} heads */
function drawWalk(heads) {
  let lead = 0;
  const leads = [0, ...heads.map((up) => (lead += up ? 1 : -1))];
  const steps = Math.max(FEWEST_STEPS, heads.length);
  // Two standard deviations: a fair coin's walk is within them 19 times in 20.
  const likely = (/** @type {number} */ step) => 2 * Math.sqrt(step);
  const reach = leads.reduce((most, height) => Math.max(most, Math.abs(height)), likely(steps));
  // A hall makes far more tosses than the plot is wide.
  const stride = Math.ceil(heads.length / WIDTH);
  /** @type {(step: number, height: number) => string[]} */
  const at = (step, height) =>
    [MARGIN + ((WIDTH - 2 * MARGIN) * step) / steps, HEIGHT / 2 - ((HEIGHT / 2 - MARGIN / 2) * height) / reach].map(
      (length) => length.toFixed(1),
    );
  const samples = Array.from({ length: 41 }, (_, index) => steps * (index / 40) ** 2);
  const funnel = [...samples.map((step) => at(step, likely(step))).reverse(), ...samples.map((step) => at(step, -likely(step)))];
  const walk = leads.flatMap((height, step) => (step % stride === 0 || step === heads.length ? [at(step, height)] : []));
  const [cx, cy] = at(heads.length, lead);
  return [
    svg('polygon', { class: 'likely', points: funnel.join(' ') }),
    svg('polyline', { class: 'even', points: [at(0, 0), at(steps, 0)].join(' ') }),
    svg('text', { class: 'heads', x: '14', y: '32' }, `↑ ${say('page.heads')}`),
    svg('text', { class: 'tails', x: '14', y: String(HEIGHT - 14) }, `↓ ${say('page.tails')}`),
    svg('polyline', { class: 'walk', points: walk.join(' ') }),
    svg('circle', { class: heads.at(-1) ? 'heads' : 'tails', cx, cy, r: '11' }),
  ];
}
