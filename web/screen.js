// What the server sends. src/front/server/screen_json.c writes the same shape.

/**
 * @typedef {[tone: string, text: string]} Line Neighbours with tabs in them are a table's rows.
 * @typedef {{label: string, text: string, value: number, max: number, mark: number, tone: string}} Gauge
 * @typedef {{role: string, title?: string, gauges: Gauge[], lines: Line[]}} Panel
 * @typedef {{command: string, label: string}} Shortcut
 * @typedef {{title: string, points: number[], cursor: number}} Graph
 * @typedef {{turn: number, choices: string[], tone: string}} Reveal
 * @typedef {{id: number, first: number, from: number, lines: Line[]}} Log
 * @typedef {{sprites: string[][], caption?: string}} Fight
 * @typedef {(command: string) => void} Send
 * @typedef {Record<string, string>} Words
 */

/**
 * @typedef {object} Choice
 * @property {string} label
 * @property {string} [command] Absent for one that cannot be chosen; the detail says why.
 * @property {string} [brief]
 * @property {string} [detail]
 * @property {string} [emblem]
 * @property {Line[]} [preview]
 * @property {boolean} [takesFile]
 */

/**
 * @typedef {object} Party
 * @property {string} name
 * @property {number} cell Below 0 while it is away.
 * @property {boolean} inBush
 * @property {boolean} unseen
 * @property {boolean} shielded
 * @property {boolean} hurt
 * @property {number} minions
 * @property {number} tower In percent.
 * @property {string} [emblem] Of what it last did.
 */

/**
 * @typedef {object} Lane
 * @property {boolean} hasTowers
 * @property {number} wave
 * @property {Party[]} parties The player's own comes first.
 * @property {(Shortcut | null)[]} aims Stay, left, right, back and front.
 * @property {string} [caption]
 */

/**
 * @typedef {object} Screen
 * @property {string} stamp
 * @property {Panel[]} panels
 * @property {Choice[]} choices
 * @property {Shortcut[]} shortcuts
 * @property {number} clockMs
 * @property {boolean} sharesLink
 * @property {boolean} animates
 * @property {boolean} isHome
 * @property {string} [title]
 * @property {string} [status]
 * @property {string} [previewTitle]
 * @property {string} [prompt]
 * @property {string} [match]
 * @property {Lane} [lane]
 * @property {Fight} [fight]
 * @property {Reveal} [reveal]
 * @property {Graph} [graph]
 * @property {Log} [log]
 * @property {Line} [notice]
 * @property {{name: string, text: string}} [file]
 * @property {string} [language] Sent, with the words, when it changes.
 * @property {Words} [words]
 */

export const PARTIES = ["own", "enemy"];
