// The fighters and their picture: the lane with its reveal and aims, or a hero's fight.

/** @import { Lane, Panel, Party, Screen, Send } from "./screen.js" */
import { button, emblem, fill, find, html, redraw, svg } from "./dom.js";
import { drawPanel } from "./panels.js";
import { PARTIES } from "./screen.js";

const CELL_WIDTH = 100;
const AIMS = [
  ["stay", "●"],
  ["left", "▲"],
  ["right", "▼"],
  ["back", "▶"],
  ["front", "◀"],
];

/** @param {number} cell */
const centreOf = (cell) => (cell + 0.5) * CELL_WIDTH;

/**
 * @param {Lane} lane
 * @param {number} index
 */
function placeOf(lane, index) {
  const { cell } = lane.parties[index];
  const outward = index === 0 ? -1 : 1;
  if (cell < 0) return centreOf(2) + outward * 9 * CELL_WIDTH;
  return centreOf(cell) + (cell === lane.parties[1 - index].cell ? outward * 26 : 0);
}

/**
 * @param {Screen | undefined} screen
 * @param {string} role
 * @returns {Panel | undefined}
 */
const panelOf = (screen, role) => screen?.panels.find((panel) => panel.role === role);

/**
 * @param {Party} party
 * @param {string} role
 * @param {number} x
 * @param {number} loss
 */
function showChampion(party, role, x, loss) {
  const figure = find(`.champion.${role}`);
  figure.style.translate = `${x}px ${party.inBush ? 84 : 124}px`;
  figure.dataset.did = party.emblem;
  figure.classList.toggle("concealed", party.inBush);
  figure.classList.toggle("shielded", party.shielded);
  figure.classList.toggle("hurt", party.hurt);
  find(`.champion.${role} .name`).textContent =
    party.name + (party.unseen && role === "enemy" ? "?" : "");
  find(`.champion.${role} .loss`).textContent = loss > 0 ? `-${loss}` : "";
  find(`.tower.${role} text`).textContent = `${party.tower}%`;
}

/** @param {Lane} lane */
function showWave(lane) {
  const minions = lane.parties.flatMap((party, index) =>
    Array.from({ length: Math.min(party.minions, 6) }, (_, place) =>
      svg("use", {
        class: PARTIES[index],
        href: "/art.svg#minion",
        x: (index * 2 - 1) * (8 + place * 8),
        y: (place % 2) * 4,
      }),
    ),
  );
  fill(find(".wave"), ...minions);
  find(".wave").style.translate = `${centreOf(lane.wave)}px 143px`;
}

/**
 * @param {Lane | undefined} lane
 * @param {Send} send
 */
function showAims(lane, send) {
  if (lane) find("#aims").style.left = `${placeOf(lane, 1) / 5}%`;
  redraw(find("#aims"), lane?.aims, () =>
    (lane?.aims ?? []).map(
      (aim, i) =>
        aim &&
        button(
          { class: AIMS[i][0], "aria-label": aim.label, title: aim.label },
          () => send(aim.command),
          AIMS[i][1],
        ),
    ),
  );
}

/**
 * @param {Screen} screen
 * @param {boolean} isNewTurn
 */
function showReveal({ reveal, lane }, isNewTurn) {
  redraw(find("#reveal"), reveal, () => {
    // Taking the class off and laying the page out is what starts its animations again.
    document.body.classList.remove("revealing");
    void document.body.offsetWidth;
    document.body.classList.toggle("revealing", isNewTurn);
    if (!reveal) return [];
    const [own, enemy] = reveal.choices.map((choice, i) =>
      html("span", { class: `card ${PARTIES[i]}` }, emblem(lane?.parties[i].emblem), choice),
    );
    return [
      own,
      html("b", { class: reveal.tone }, { good: "≫", bad: "≪" }[reveal.tone] ?? "vs"),
      enemy,
    ];
  });
}

/**
 * @param {Screen} screen
 * @param {Screen | undefined} before The last screen of the same match or hero.
 * @param {Send} send
 */
export function showStage(screen, before, send) {
  const { lane, fight } = screen;
  const fighters = PARTIES.map((role) => panelOf(screen, role));
  redraw(find("#fighters"), fighters, () =>
    fighters.map((panel) => panel && drawPanel(panel, panelOf(before, panel.role))),
  );
  find("#lane").classList.toggle("bare", !lane?.hasTowers);
  lane?.parties.forEach((party, i) => {
    const [then, now] = [before, screen].map(
      (each) => panelOf(each, PARTIES[i])?.gauges[0].value ?? 0,
    );
    showChampion(party, PARTIES[i], placeOf(lane, i), then - now);
  });
  if (lane) showWave(lane);
  showAims(lane, send);
  showReveal(screen, Boolean(before && screen.reveal));
  fill(
    find("#fight"),
    ...(fight?.sprites ?? []).map((rows, i) => html("pre", { class: PARTIES[i] }, rows.join("\n"))),
  );
  find("#caption").textContent = lane?.caption ?? fight?.caption ?? "";
}
