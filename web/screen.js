// What the server sends. docs/screens.md says what each fact means.

/**
 * @typedef {[tone: string, text: string]} Line
 * @typedef {"own" | "enemy"} Party
 * @typedef {{id?: string, label: string, text: string, value: number, max: number, mark: number, tone: string}} Gauge
 * @typedef {{id: string, text: string, amount: number, tone: string}} Badge
 * @typedef {{id: string, label: string, name: string, text: string, state: string, cooldown: number, fullCooldown: number, cost: number, rank: number}} Ability
 * @typedef {{ahead: number, id: string, label: string, party?: Party}} Moment
 * @typedef {{kind: string, party: Party, id?: string, aim?: string, way?: string, amount: number, text: string}} Beat
 * @typedef {{cells: string[], tone: string, portrait?: string}} Row
 * @typedef {{value: number, label?: string, mark?: string, tone: string, command?: string}} Point
 * @typedef {{name: string, portrait: string, cell: number, wasCell: number, stance?: string, inBush: boolean, unseen: boolean, shielded: boolean, minions: number, tower: number}} Laner
 * @typedef {{id: string, label: string, party: Party, cell: number}} Prop
 * @typedef {{portrait: string, shape?: string, pose?: string, wears?: Badge[]}} Figure
 */

/**
 * @typedef {{role: string, id?: string, title?: string, portrait?: string, gauges: Gauge[], lines: Line[]}} Common
 * @typedef {Common & {kind: "text"}} Text
 * @typedef {Common & {kind: "fighter", name: string, level: number, unseen: boolean, inKillRange: boolean, abilities: Ability[], statuses: Badge[], items: Badge[]}} Fighter
 * @typedef {Common & {kind: "timeline", turn: number, length: number, moments: Moment[]}} Timeline
 * @typedef {Common & {kind: "beats", turn: number, choices: string[], emblems: (string | null)[], tone: string, beats: Beat[]}} Beats
 * @typedef {Common & {kind: "table", head: string[], rows: Row[]}} Table
 * @typedef {Common & {kind: "chart", points: Point[], low: number, high: number, unit?: string, xAxis?: string, inTenths?: boolean, cursor: number}} Chart
 * @typedef {Common & {kind: "lane", hasTowers: boolean, wave: number, parties: Laner[], props: Prop[]}} Lane
 * @typedef {Common & {kind: "picture", backdrop?: string, figures: (Figure | null)[]}} Picture
 * @typedef {Text | Fighter | Timeline | Beats | Table | Chart | Lane | Picture} Block
 */

/**
 * @typedef {{answer: string, emblem?: string, dealt: number, taken: number, cs: number, tone: string}} Prospect
 * @typedef {{command?: string, label: string, brief?: string, detail?: string, about?: string, id?: string, key?: string, group?: string, groupTitle?: string, portrait?: string, emblem?: string, badge?: string, style?: string, cost?: number, damage?: number, prospects?: Prospect[]}} Choice
 * @typedef {{id: number, first: number, from: number, lines: Line[]}} Log
 * @typedef {{name: string, ms: number, running: boolean}} Clock
 */

/**
 * @typedef {object} Screen
 * @property {string} scene
 * @property {string} address
 * @property {string} stamp
 * @property {Block[]} blocks
 * @property {Choice[]} choices
 * @property {number} firstChoice
 * @property {Choice[]} shortcuts
 * @property {boolean} animates
 * @property {string} [title]
 * @property {string} [status]
 * @property {string} [prompt]
 * @property {string} [draft]
 * @property {Log} [log]
 * @property {Line} [notice]
 * @property {{url: string, qr: string[], warning?: string}} [link]
 * @property {Choice} [call] Something elsewhere that wants the player now.
 * @property {string} [shareText]
 * @property {{name: string, text: string}} [file]
 * @property {Clock[]} [clocks]
 * @property {number} [waiting] How many matches wait for this player's move.
 * @property {boolean} [fresh] The browser came with no cookie.
 * @property {string} [language] Sent, with the words, when it changes.
 * @property {Record<string, string>} [words]
 */

/** @type {Party[]} */
export const PARTIES = ["own", "enemy"];

/**
 * The page's own words, in the player's language.
 * @type {Record<string, string>}
 */
export const words = {};

/**
 * @template {Block["kind"]} Kind
 * @param {Screen | undefined} screen
 * @param {Kind} kind
 */
export const blocksOf = (screen, kind) =>
  /** @type {Extract<Block, {kind: Kind}>[]} */ (
    screen?.blocks.filter((block) => block.kind === kind) ?? []
  );
