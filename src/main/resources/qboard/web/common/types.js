// The JSON of docs/state.md and docs/http.md, for the type checker.

/** @typedef {'white' | 'black'} Side */

/** @typedef {{side: Side, kinds: string}} Piece  `kinds` holds a letter of KQRBNP for each thing it can be. */

/** @typedef {Record<string, Piece>} Pieces */

/** @typedef {{from: string, to: string}} Arrow */

/** @typedef {{side: 'heads' | 'tails', source: string, capture: string}} Toss */

/**
 * @typedef {object} State
 * @property {number} revision
 * @property {number} serial
 * @property {string[]} engines
 * @property {Side | null} remote
 * @property {{kind: string, by: Side, words: string} | null} offer
 * @property {'diag' | 'pair' | 'shutdown' | null} waiting
 * @property {'virtual' | 'real'} board
 * @property {string} variant
 * @property {string} title
 * @property {Side} turn
 * @property {string} white who plays that side; empty for a person with no name
 * @property {string} black
 * @property {Record<Side, string>} names as they were given last
 * @property {string | null} [started]
 * @property {string} boardName
 * @property {string[]} moves
 * @property {string[]} notation
 * @property {number} firstPly
 * @property {string[]} legal
 * @property {Record<string, string[]>} longMoves
 * @property {Record<string, string[]>} [teleports]
 * @property {string} [fen]
 * @property {string} [worlds]
 * @property {Pieces} pieces
 * @property {string[]} occupied
 * @property {{held: string | null, lifted: string[], landed: string[], stray: string[], missing: string[]}} hands
 * @property {Record<string, string>} lights
 * @property {string} prompt
 * @property {string[]} sentences those of the prompt
 * @property {string | null} lastMove in words
 * @property {string} language the board's
 * @property {boolean} hasTosses
 * @property {string} topic
 * @property {string[]} alerts
 * @property {string} result
 * @property {string | null} outcome
 * @property {string | null} owed
 * @property {Arrow & {words: string} | null} declared
 * @property {Arrow & {move: string} | null} proposal
 * @property {Toss & {fresh: boolean, atMs: number, ageMs: number} | null} flip
 * @property {{from: string, to: string | null} | null} hint
 * @property {boolean} canHint
 * @property {string[]} tosses
 * @property {string[]} tossSources
 * @property {string} coinSource
 * @property {{white: number, black: number, running: Side | null} | null} clocks
 * @property {{selected: number, entries: {label: string, square: string}[]} | null} menu
 * @property {Record<string, string>} settings
 * @property {{lamps: string, imitated: boolean, button: boolean, ours: boolean}} fitted
 * @property {string | null} signal the one thing that a board with few lights shows
 * @property {number} holdMs
 * @property {number} lowTimeMs
 * @property {Demo | null} [demo]
 * @property {Lesson | null} [lesson]
 * @property {number} [lessonsDone]
 * @property {string | null} [watchUrl]
 */

/** @typedef {{name: string, title: string, about: string, square: string, colour: string, next: boolean}} Offer */

/**
 * @typedef {object} Demo
 * @property {'self-test' | 'attract' | 'choose' | 'set-up' | 'play' | 'finale' | 'volunteer'} phase
 * @property {string} title
 * @property {string} instruction
 * @property {string} detail
 * @property {number} secondsLeft
 * @property {string} tosses
 * @property {string[]} sensed
 * @property {string[]} notes
 * @property {Offer[]} offers
 * @property {{tag: string, name: string, square: string}[]} languages
 * @property {string[]} bypassed
 * @property {string} [firstWorlds]
 */

/**
 * @typedef {object} Lesson
 * @property {string | null} name null until one is chosen
 * @property {'lesson' | 'puzzle' | null} kind
 * @property {'choose' | 'set-up' | 'play' | 'finale'} phase
 * @property {string} title
 * @property {string} instruction
 * @property {string} detail
 * @property {boolean} solved
 * @property {string | null} next
 */

/**
 * @typedef {object} Legend
 * @property {Record<string, string>} kinds
 * @property {Record<string, {colour: string, strength: number, motion: string, meaning: string}>} roles
 * @property {Record<string, string>} signals
 */

export {};
