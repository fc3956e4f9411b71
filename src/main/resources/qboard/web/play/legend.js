/** @import { Legend, State } from '../common/types.js' */
/** @import { Sight } from './table.js' */
import { request } from '../common/api.js';
import { SQUARES } from '../common/board.js';
import { byId, changeDetector, html, setText, svg, typed } from '../common/dom.js';
import { KINDS, usePalette } from '../common/pieces.js';
import { say } from '../common/say.js';

/** @typedef {{lightColours: Record<string, string[]>, settles: Record<string, string>}} Colours */
/** @typedef {string | {tag: string, attributes: Record<string, string>, children: Part[]}} Part */

const paletteChanged = changeDetector();
const guideChanged = changeDetector();
const litChanged = changeDetector();

/**
 * What the guide depends on.
 * @type {{variant: string, looks: unknown[]} | undefined}
 */
let wanted;

document.head.append(html('link', { rel: 'stylesheet', href: '/assets/play/legend.css' }));
byId('legend').className = 'guide';
new MutationObserver(showGuide).observe(byId('help'), { attributeFilter: ['open'] });

/**
 * Explains the lights that are on now, and in the help those of this variant.
 * @param {Sight} sight
 */
export function showLegend({ state, legend }) {
  const { signal, fitted, settings, variant } = state;
  setText(byId('signal'), signal && legend.signals[signal] ? say('page.on-board', legend.signals[signal]) : '');
  setText(byId('corners'), fitted.lamps.startsWith('corners') ? say('page.corners') : '');
  if (paletteChanged(legend.kinds)) {
    usePalette(legend);
  }
  // A virtual board with few lights shows no roles, but only its one signal.
  const lit = signal && fitted.imitated ? [] : litNow(state, legend);
  if (litChanged(lit)) {
    byId('lit').replaceChildren(...lit.map(entry));
  }
  wanted = { variant, looks: [settings.palette, settings.colours, fitted.lamps] };
  showGuide();
}

/** The service plays out its examples, so it is asked only while somebody looks. */
async function showGuide() {
  const asked = JSON.stringify(wanted);
  if (!wanted || !typed('help', HTMLDialogElement).open || !guideChanged(asked)) {
    return;
  }
  try {
    /** @type {{children: Part[]}} */
    const guide = await request(`/api/guide?variant=${wanted.variant}`);
    if (asked === JSON.stringify(wanted)) {
      const more = html('li', {}, html('a', { class: 'button', href: '/lights', target: '_blank' }, say('page.all-lights')));
      byId('legend').replaceChildren(...guide.children.map((part) => build(part, false)), more);
    }
  } catch {
    guideChanged();
    byId('legend').replaceChildren(html('li', {}, say('page.no-answer')));
  }
}

/**
 * @param {Part} part
 * @param {boolean} inDrawing
 * @returns {Node | string}
 */
function build(part, inDrawing) {
  if (typeof part === 'string') {
    return part;
  }
  const drawn = inDrawing || part.tag === 'svg';
  const children = part.children.map((child) => build(child, drawn));
  return drawn
    ? svg(/** @type {'g'} */ (part.tag), part.attributes, ...children)
    : html(/** @type {'span'} */ (part.tag), part.attributes, ...children);
}

/**
 * Each role that is lit with its colours, and each kind that the lifted token could settle to.
 * @param {State} state
 * @param {Legend} legend
 */
function litNow(state, legend) {
  const { lights, lightColours, settles } = /** @type {State & Colours} */ (state);
  const roles = Object.entries(legend.roles).flatMap(([role, { meaning }]) => {
    const square = SQUARES.find((at) => lights[at] === role && !(role === 'move' && settles[at]));
    if (!square) {
      return [];
    }
    return [{ meaning, colours: role === 'identity' ? Object.values(legend.kinds) : lightColours[square] }];
  });
  const kinds = Object.keys(legend.kinds).filter((kind) => Object.values(settles).includes(kind));
  return [...kinds.map((kind) => ({ meaning: say('page.settles', KINDS[kind]), colours: [legend.kinds[kind]] })), ...roles];
}

/** @param {{meaning: string, colours: string[]}} light */
function entry({ meaning, colours }) {
  const swatch = html('i');
  swatch.style.color = colours[0];
  if (colours.length > 1) {
    swatch.style.background = `conic-gradient(${colours.join()})`;
  }
  return html('li', {}, swatch, meaning);
}

/**
 * The lights with nothing that pulses, flashes or takes turns, for those who ask for less motion.
 * @param {State} state
 * @param {Legend} legend
 */
export function stillFrame(state, legend) {
  const { lights, lightColours } = /** @type {State & Colours} */ (state);
  const levels = SQUARES.flatMap((square) => {
    const [colour, next] = lightColours[square] ?? [];
    const dark = !legend.roles[lights[square]] || (next && lights[square] === 'identity');
    return [1, 3, 5].map((at) => (dark ? 0 : parseInt(colour.slice(at, at + 2), 16)));
  });
  return Uint8Array.from(levels);
}
