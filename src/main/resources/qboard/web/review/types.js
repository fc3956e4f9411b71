// The JSON of a stored game and of its review, for the type checker.

/** @import { Piece, Pieces, Side } from '../common/types.js' */

/**
 * @typedef {object} Game
 * @property {number} id
 * @property {string} variant
 * @property {string} title
 * @property {string} outcome
 * @property {string} white
 * @property {string} black
 * @property {number} firstPly
 * @property {string[]} moves
 * @property {Pieces} start
 * @property {{notation: string, squares: string[], changes: Record<string, Piece | null>}[]} steps
 */

/**
 * @typedef {object} Toss
 * @property {'heads' | 'tails'} side
 * @property {number} heads
 * @property {number} tails
 * @property {number} choiceLoss
 * @property {number} landingLoss
 * @property {string | null} bestLanding
 */

/**
 * @typedef {object} Ply
 * @property {string} move
 * @property {string} best
 * @property {number} score
 * @property {number} loss
 * @property {number} luck
 * @property {Side} side
 * @property {string} bestNotation
 * @property {'missed-mate' | 'blunder' | 'mistake' | 'inaccuracy' | null} grade
 * @property {Toss} [toss]
 * @property {string} [worlds]
 * @property {string} [identity]
 * @property {(Piece & {square: string})[]} [settled]
 */

/**
 * @typedef {object} Review
 * @property {string | null} startFen
 * @property {boolean} hasTosses
 * @property {boolean} over
 * @property {number} start
 * @property {Ply[]} plies
 * @property {Record<Side, {loss: number, luck: number, tosses: number, heads: number}>} totals
 * @property {number[]} worst
 * @property {string} [startWorlds]
 * @property {Record<string, string>} [identities]
 */

export {};
