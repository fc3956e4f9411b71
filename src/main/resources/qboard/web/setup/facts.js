// The answers of the routes that only this page uses. docs/http.md describes them.

/**
 * @typedef {object} Facts
 * @property {string} version
 * @property {boolean} canShutDown
 * @property {string[]} problems
 * @property {string[]} log
 * @property {{name: string, pinned: boolean, wired: boolean, up: boolean, detail: string}} board
 * @property {{name: string, example: string, found: string[]}[]} drivers
 * @property {{file: string, text?: string, tag?: string, error?: string}} config
 */

/**
 * @typedef {object} Fault
 * @property {string} kind
 * @property {string} where
 * @property {string} part
 * @property {string} cause
 * @property {string} meter
 * @property {string} remedy
 * @property {Fault[]} alternatives
 */

/**
 * @typedef {object} Outcome
 * @property {{faults: Fault[], checks: {name: string, status: string, detail: string}[]}} result
 * @property {string[][]} places the squares of each fault
 */

/**
 * @typedef {object} Progress
 * @property {number} id
 * @property {string} test
 * @property {boolean} auto
 * @property {boolean} running
 * @property {string} lines
 * @property {string[]} occupied
 * @property {{title: string, text: string, wanted: string[], choices: string[], typed: boolean}} step
 * @property {string} [error]
 */

export {};
