// Numbers and moves as the review writes them, and what it says about one ply.

/** @import { Game, Ply, Review, Toss } from './types.js' */
import { html } from '../common/dom.js';
import { describePiece } from '../common/pieces.js';
import { language, Phrase, say } from '../common/say.js';

/** Each grade has its usual mark, so that none is told by colour alone. */
export const GRADES = {
  'missed-mate': { mark: '??', word: say('page.review.missed-mate') },
  blunder: { mark: '??', word: say('page.review.blunder') },
  mistake: { mark: '?', word: say('page.review.mistake') },
  inaccuracy: { mark: '?!', word: say('page.review.inaccuracy') },
};

const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
const PLAIN = new Intl.NumberFormat(language, TENTHS);
const SIGNED = new Intl.NumberFormat(language, { ...TENTHS, signDisplay: 'exceptZero' });
const PERCENT = new Intl.NumberFormat(language, { style: 'percent' });

/** @type {(change: number) => number} */
export const points = (change) => Math.round(1000 * Math.abs(change)) / 10;

/** @type {(change: number) => string} */
export const plain = (change) => PLAIN.format(100 * change);

/** @type {(change: number) => string} */
export const signed = (change) => SIGNED.format(100 * change);

/** @type {(chances: number) => string} */
export const percent = (chances) => PERCENT.format(chances);

/** @type {(side: string) => Phrase} */
export const named = (side) => new Phrase(`side.${side}`);

/** @type {(review: Review, ply: number) => number} */
export const scoreAfter = (review, ply) => review.plies[ply - 1]?.score ?? review.start;

/**
 * The move that leads to a position, with its number.
 * @param {Game} game
 * @param {number} ply
 */
export function label({ firstPly, steps }, ply) {
  const index = firstPly + ply - 1;
  return ply === 0 ? say('page.review.start') : `${(index >> 1) + 1}${index % 2 ? '…' : '.'} ${steps[ply - 1].notation}`;
}

/**
 * A link to a ply, which the page follows without loading anew.
 * @param {Game} game
 * @param {number} ply
 * @param {...(Node | string)} content
 */
export function link({ id }, ply, ...content) {
  return html('a', { href: `/review?game=${id}&ply=${ply}`, 'data-ply': String(ply) }, ...content);
}

/**
 * @param {Review} review
 * @param {number} number
 * @returns {string[]} a paragraph each for the choice, the toss, the landing and the position
 */
export function commentary(review, number) {
  const ply = review.plies[number - 1];
  const score = scoreAfter(review, number);
  const worlds = ply?.worlds ?? review.startWorlds;
  const position = [
    say('page.review.chances', percent(score), percent(1 - score)),
    ...(worlds ? [say('page.review.worlds-left', Number(worlds))] : []),
    ...(ply?.settled?.length ? [settled(ply)] : []),
  ];
  return [...(ply ? [choice(ply)] : []), ...(ply?.toss ? toss(ply, ply.toss) : []), position.join(' ')];
}

/** @param {Ply} ply */
export function settled({ settled: pieces = [] }) {
  const each = pieces.map((piece) => say('page.review.piece-on', describePiece(piece), piece.square));
  return say('page.review.settled', new Intl.ListFormat(language).format(each));
}

/** @param {Ply} ply */
function choice({ move, best, bestNotation, side, grade, loss, toss: tossed }) {
  const cost = points(tossed?.choiceLoss ?? loss);
  const sameCapture = tossed && best.split('~')[0] === move.split('~')[0];
  if (best === move || sameCapture) {
    return tossed ? say('page.review.best-capture') : say('page.review.best');
  }
  if (grade === 'missed-mate' && bestNotation.endsWith('#') && !tossed?.landingLoss) {
    return say('page.review.mate-was-there', bestNotation);
  }
  if (!grade || cost === 0) {
    return say('page.review.nearly-best', bestNotation);
  }
  return tossed
    ? say('page.review.capture-cost', named(side), cost, bestNotation)
    : say('page.review.move-cost', named(side), cost, bestNotation);
}

/**
 * @param {Ply} ply
 * @param {Toss} tossed
 */
function toss({ move, side, luck }, tossed) {
  const fortune = points(luck) === 0 ? 'page.review.no-luck' : luck > 0 ? 'page.review.good-luck' : 'page.review.bad-luck';
  const stakes = say('page.review.stakes', named(side), percent(tossed.heads), percent(tossed.tails));
  const fall = `${stakes} ${say(fortune, tossed.side, points(luck))}`;
  if (tossed.side === 'heads') {
    return [fall];
  }
  if (!tossed.bestLanding) {
    return [fall, say('page.review.blocked')];
  }
  return [
    fall,
    move.endsWith(`~${tossed.bestLanding}`)
      ? say('page.review.best-landing')
      : say('page.review.landing-cost', points(tossed.landingLoss), tossed.bestLanding),
  ];
}
