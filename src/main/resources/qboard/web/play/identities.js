// The six rows of what a piece can be.

/** @import { Side } from '../common/types.js' */
import { capitalised, html } from '../common/dom.js';
import { drawToken, kindPhrase, KINDS } from '../common/pieces.js';
import { language, say } from '../common/say.js';

/**
 * @typedef {object} Identity
 * @property {string} letter
 * @property {number} share
 * @property {string} [reason]
 * @property {{worlds: string, identities: Record<string, string>, links: string[]}} [whatIf]
 */

/** @typedef {{square: string, links: string[], identities: Identity[], note: string | null}} Facts */

const PERCENT = new Intl.NumberFormat(language, { style: 'percent' });

/**
 * With no piece to tell of, the rows are a key to the symbols.
 * @param {Facts | undefined} facts
 * @param {Side} side
 * @param {(identity: Identity) => void} ask
 */
export function identityRows(facts, side, ask) {
  const rows = facts?.identities.map((identity) => {
    const button = row(identity, side);
    button.addEventListener('click', () => ask(identity));
    return button;
  });
  const key = Object.keys(KINDS).map((letter) => html('div', {}, ...label(letter, side)));
  return (rows ?? key).map((each) => html('li', {}, each));
}

/**
 * @param {Identity} identity
 * @param {Side} side
 */
function row({ letter, share, reason }, side) {
  if (reason) {
    return html('button', { value: letter, class: 'gone' }, ...label(letter, side), html('span', { class: 'reason' }, reason));
  }
  const bar = html('i');
  bar.style.width = `${100 * share}%`;
  return html(
    'button',
    { value: letter, class: `kind-${letter}`, title: say('page.what-if', kindPhrase(letter)) },
    ...label(letter, side),
    html('span', { class: 'share' }, bar),
    html('span', { class: 'percent' }, percent(share)),
  );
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
    return `<${PERCENT.format(0.01)}`;
  }
  return share > 0.99 && share < 1 ? `>${PERCENT.format(0.99)}` : PERCENT.format(share);
}
