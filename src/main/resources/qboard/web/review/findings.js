// What the review says about the whole game: the charts, the totals and the worst moves.

/** @import { Plot } from './chart.js' */
/** @import { Game, Ply, Review } from './types.js' */
import { byId, html } from '../common/dom.js';
import { drawPiece } from '../common/pieces.js';
import { language, say } from '../common/say.js';
import { drawChart } from './chart.js';
import { GRADES, label, link, named, percent, points, scoreAfter, settled, signed } from './words.js';

const SIDES = /** @type {const} */ (['white', 'black']);

/**
 * Gives a function that moves every chart's cursor to a ply.
 * @param {Game} game
 * @param {Review} review
 * @param {(ply: number) => void} choose
 */
export function showFindings(game, review, choose) {
  /** @type {[string, string]} */
  const span = [label(game, 0), review.plies.length > 0 ? label(game, review.plies.length) : ''];
  /** @type {Record<string, Omit<Plot, 'span'>>} */
  const plots = { chances: chancesPlot(review) };
  if (review.hasTosses) {
    plots.luck = luckPlot(review);
    showTotals(review);
  }
  if (review.startWorlds) {
    plots.worlds = worldsPlot(review);
    showSettled(game, review);
  }
  showWorst(game, review);
  const cursors = Object.entries(plots).map(([name, plot]) => {
    byId(name).hidden = false;
    return drawChart(byId(`${name}-chart`), { ...plot, span }, choose);
  });
  return (/** @type {number} */ ply) => cursors.forEach((cursor) => cursor(ply));
}

/**
 * @param {Review} review
 * @returns {Omit<Plot, 'span'>}
 */
function chancesPlot({ start, plies, worst }) {
  const values = [start, ...plies.map(({ score }) => score)];
  const [first, last, least, most] = [start, values[plies.length], Math.min(...values), Math.max(...values)].map(percent);
  return {
    summary: say('page.review.chances-chart', first, last, least, most),
    range: [0, 1],
    ticks: [0, 0.5, 1].map((value) => [value, percent(value)]),
    series: [{ values, style: 'area' }],
    marks: worst.map((ply) => ({ ply, text: GRADES[plies[ply - 1].grade ?? 'inaccuracy'].mark })),
    ends: [say('side.black'), say('side.white')],
  };
}

/**
 * What some part of each ply has added up to for White.
 * @param {Ply[]} plies
 * @param {(ply: Ply) => number} gain the mover's
 */
function running(plies, gain) {
  let sum = 0;
  return [0, ...plies.map((ply) => (sum += ply.side === 'white' ? gain(ply) : -gain(ply)))];
}

/**
 * @param {Review} review
 * @returns {Omit<Plot, 'span'>}
 */
function luckPlot(review) {
  const { plies } = review;
  const skill = running(plies, ({ loss }) => -loss);
  const coin = running(plies, ({ luck }) => luck);
  const reach = Math.ceil(10 * Math.max(0.1, ...[...skill, ...coin].map(Math.abs))) / 10;
  const [bySkill, byCoin] = [skill[plies.length], coin[plies.length]];
  const favoured = (/** @type {number} */ sum) => named(sum > 0 ? 'white' : 'black');
  const story = [
    say('page.review.went', percent(review.start), percent(scoreAfter(review, plies.length))),
    points(bySkill) ? say('page.review.chose-better', favoured(bySkill), points(bySkill)) : say('page.review.chose-alike'),
    points(byCoin) ? say('page.review.coin-favoured', favoured(byCoin), points(byCoin)) : say('page.review.coin-even'),
  ];
  byId('luck-story').textContent = story.join(' ');
  const tick = new Intl.NumberFormat(language, { maximumFractionDigits: 0 });
  return {
    summary: say('page.review.luck-chart'),
    range: [-reach, reach],
    ticks: [-reach, 0, reach].map((value) => [value, tick.format(100 * Math.abs(value))]),
    series: [
      { values: skill, style: 'solid', name: say('page.review.by-choices') },
      { values: coin, style: 'dashed', name: say('page.review.by-coin') },
    ],
    marks: [],
    ends: [say('page.review.good-for', named('white')), say('page.review.good-for', named('black'))],
  };
}

/** @param {Review} review */
function showTotals({ totals }) {
  /** @type {(name: string, cell: (own: Review['totals']['white']) => string) => HTMLElement} */
  const row = (name, cell) =>
    html('tr', {}, html('th', { scope: 'row' }, name), ...SIDES.map((side) => html('td', {}, cell(totals[side]))));
  byId('totals').replaceChildren(
    html('tr', {}, html('td'), ...SIDES.map((side) => html('th', { scope: 'col' }, String(named(side))))),
    row(say('page.review.total-loss'), ({ loss }) => signed(-loss)),
    row(say('page.review.total-luck'), ({ luck }) => signed(luck)),
    row(say('page.review.total-heads'), ({ heads, tosses }) => say('page.review.heads-of', heads, tosses)),
  );
}

/**
 * @param {Review} review
 * @returns {Omit<Plot, 'span'>}
 */
function worldsPlot({ startWorlds, plies }) {
  const counts = [startWorlds, ...plies.map(({ worlds }) => worlds)].map(Number);
  const top = Math.ceil(Math.log10(counts[0]));
  const powers = Array.from({ length: Math.floor(top / 3) + 1 }, (_, index) => 3 * index);
  const raised = (/** @type {number} */ power) => [...String(power)].map((digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]).join('');
  return {
    summary: say('page.review.worlds-chart', counts[0], counts[plies.length]),
    range: [0, top],
    ticks: powers.map((power) => [power, power <= 3 ? (10 ** power).toLocaleString(language) : `10${raised(power)}`]),
    series: [{ values: counts.map(Math.log10), style: 'solid' }],
    marks: plies.flatMap((ply, index) => (ply.settled?.length ? [{ ply: index + 1, text: '' }] : [])),
  };
}

/**
 * @param {Game} game
 * @param {Review} review
 */
function showSettled(game, { plies }) {
  const entries = plies.flatMap((ply, index) => {
    const pieces = (ply.settled ?? []).flatMap((piece) => [drawPiece(piece), piece.square]);
    const entry = link(game, index + 1, html('span', { class: 'soft' }, label(game, index + 1)), ...pieces);
    entry.setAttribute('aria-label', `${label(game, index + 1)}: ${settled(ply)}`);
    return pieces.length > 0 ? [html('li', {}, entry)] : [];
  });
  byId('settled').replaceChildren(...(entries.length > 0 ? entries : [html('li', {}, say('page.review.none-settled'))]));
}

/**
 * @param {Game} game
 * @param {Review} review
 */
function showWorst(game, { plies, worst, totals }) {
  const entries = worst.map((number) => {
    const { grade, side, loss, bestNotation } = plies[number - 1];
    const entry = link(
      game,
      number,
      html('strong', {}, label(game, number)),
      html('span', { class: `grade ${grade}` }, GRADES[grade ?? 'inaccuracy'].word),
      html('span', { class: 'soft' }, say('page.review.worst-entry', named(side), points(loss), bestNotation)),
    );
    entry.href += '&better';
    return html('li', {}, entry);
  });
  byId('worst').hidden = false;
  byId('worst-list').replaceChildren(...(entries.length > 0 ? entries : [html('li', {}, say('page.review.no-worst'))]));
  byId('worst-totals').textContent = say('page.review.gave-away', points(totals.white.loss), points(totals.black.loss));
}
