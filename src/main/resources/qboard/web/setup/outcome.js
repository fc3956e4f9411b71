/** @import { Fault, Outcome } from './facts.js' */
import { sentence } from '../common/dialogs.js';
import { html, svg } from '../common/dom.js';
import { say } from '../common/say.js';
import { Grid } from './grid.js';

/** Each part of a square as it looks from below: its outline, and where its two joints and its name are. */
const PARTS = {
  reed: { body: 'M52 34h56a8 8 0 0 1 0 16h-56a8 8 0 0 1 0-16zM18 42h64M78 40h64', joints: [18, 142], y: 42 },
  diode: { body: 'M62 86h36v14h-36zM90 86v14M36 93h26M98 93h26', joints: [36, 124], y: 93 },
  light: { body: 'M68 130h24v24h-24zM80 135a7 7 0 1 0 .1 0M52 142h16M92 142h16', joints: [52, 108], y: 142 },
};

/**
 * @param {Outcome} outcome
 * @param {Record<string, Record<string, string>>} parts the names of each square's parts
 */
export function drawOutcome({ result, places }, parts) {
  const checks = result.checks.map(({ name, status, detail }) =>
    html('li', { class: status }, html('b', {}, name), html('span', {}, statusWord(status)), html('small', {}, sentence(detail))),
  );
  return [...result.faults.map((fault, index) => drawFault(fault, places[index], parts)), html('ul', { class: 'checks' }, ...checks)];
}

/** @param {string} status */
function statusWord(status) {
  return { pass: say('page.passed'), fail: say('page.failed') }[status] ?? say('page.not-tested');
}

/**
 * @param {Fault} fault
 * @param {string[]} squares
 * @param {Record<string, Record<string, string>>} parts
 */
function drawFault(fault, squares, parts) {
  const named = fault.part.split(/[ (),]+/);
  const blamed = squares.map((square) => parts[square] ?? {}).find((own) => Object.keys(PARTS).some((kind) => named.includes(own[kind])));
  const pictures = squares.length > 0 ? [new Grid().mark('fault', squares).element, ...(blamed ? [drawParts(blamed, named)] : [])] : [];
  return html(
    'article',
    { class: 'fault stack', 'data-fault': `${fault.kind}:${fault.where}` },
    html('h3', {}, fault.cause),
    html('div', { class: 'pictures' }, ...pictures),
    drawAdvice(fault),
    ...fault.alternatives.map((other) =>
      html('details', {}, html('summary', {}, say('page.or-fault', other.cause)), drawAdvice(other)),
    ),
  );
}

/** @param {Fault} fault */
function drawAdvice({ part, meter, remedy }) {
  const rows = [
    [say('page.parts'), part],
    [say('page.meter'), meter],
    [say('page.remedy'), remedy],
  ];
  return html('dl', {}, ...rows.filter(([, text]) => text).flatMap(([label, text]) => [html('dt', {}, label), html('dd', {}, text)]));
}

/**
 * @param {Record<string, string>} own the parts of one square
 * @param {string[]} named those to blame
 */
function drawParts(own, named) {
  const drawn = Object.entries(PARTS)
    .filter(([kind]) => own[kind])
    .map(([kind, { body, joints, y }]) =>
      svg(
        'g',
        { class: named.includes(own[kind]) ? 'blamed' : '' },
        svg('path', { d: body }),
        ...joints.map((x) => svg('circle', { cx: String(x), cy: String(y), r: '5' })),
        svg('text', { x: '80', y: String(y - 16) }, `${say(`page.part.${kind}`)} ${own[kind]}`),
      ),
    );
  return svg('svg', { viewBox: '0 0 160 160', class: 'parts', 'aria-hidden': 'true' }, ...drawn);
}
