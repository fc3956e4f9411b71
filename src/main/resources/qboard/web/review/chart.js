// A line chart over the plies of a game. Words and marks lie over the drawing, so they keep their size on any screen.

import { html, svg } from '../common/dom.js';

/** @typedef {{values: number[], style: 'area' | 'solid' | 'dashed', name?: string}} Series  One value for each position. */

/**
 * @typedef {object} Plot
 * @property {string} summary what a screen reader says in its place; the table of moves has the values
 * @property {[number, number]} range
 * @property {[number, string][]} ticks
 * @property {Series[]} series
 * @property {{ply: number, text: string}[]} marks on the first series
 * @property {[string, string]} [ends] words for the top and the bottom
 * @property {[string, string]} span words for the first and the last position
 */

/**
 * Draws into an element, and gives a function that moves the cursor to a ply.
 * @param {HTMLElement} element
 * @param {Plot} plot
 * @param {(ply: number) => void} choose
 */
export function drawChart(element, { summary, range: [low, high], ticks, series, marks, ends, span }, choose) {
  const last = series[0].values.length - 1;
  const x = (/** @type {number} */ ply) => (100 * ply) / Math.max(1, last);
  const y = (/** @type {number} */ value) => (100 * (high - value)) / (high - low);
  const drawing = svg(
    'svg',
    { viewBox: '0 0 100 100', preserveAspectRatio: 'none' },
    ...series.map(({ values, style }) => {
      const line = (last === 0 ? [values[0], values[0]] : values).map((value, ply) => `${x(ply)} ${y(value)}`).join('L');
      return svg('path', { class: style, d: style === 'area' ? `M0 100L${line}V100z` : `M${line}` });
    }),
    ...ticks.map(([value]) => svg('path', { class: 'rule', d: `M0 ${y(value)}H100` })),
  );
  const cursor = html('i', { class: 'cursor' });
  const field = html(
    'div',
    { class: 'field' },
    drawing,
    cursor,
    ...(ends ?? []).map((words, index) => html('span', { class: index === 0 ? 'top' : 'bottom' }, words)),
    ...ticks.map(([value, words]) => placed(html('span', { class: 'tick' }, words), 0, y(value))),
    ...marks.map(({ ply, text }) => placed(html('b', { class: 'mark' }, text), x(ply), y(series[0].values[ply]))),
  );
  const key = series.flatMap(({ name, style }) => (name ? [html('span', { class: `key ${style}` }, name)] : []));
  const foot = html('div', { class: 'foot' }, html('span', {}, span[0]), html('span', {}, span[1]));
  element.replaceChildren(
    html('div', { class: 'chart', role: 'img', 'aria-label': summary }, field, foot, html('div', { class: 'keys' }, ...key)),
  );

  /** @param {PointerEvent} event */
  const point = ({ buttons, clientX }) => {
    const box = field.getBoundingClientRect();
    if (buttons === 1) {
      choose(Math.round((last * (clientX - box.left)) / box.width));
    }
  };
  field.addEventListener('pointerdown', point);
  field.addEventListener('pointermove', point);
  return (/** @type {number} */ ply) => {
    cursor.style.left = `${x(ply)}%`;
  };
}

/**
 * @param {HTMLElement} element
 * @param {number} left in per cent
 * @param {number} top
 */
function placed(element, left, top) {
  Object.assign(element.style, { left: `${left}%`, top: `${top}%` });
  return element;
}
