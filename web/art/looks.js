// Who is made of which parts. A look is a list of parts from people.svg, and of paints.

/** @typedef {Record<string, string | undefined>} Look */

/**
 * Reads "hat-straw skin:#fc9" as {hat: "hat-straw", "--skin": "#fc9"}.
 * @param {string} recipe
 * @returns {Look}
 */
const look = (recipe) =>
  Object.fromEntries(
    recipe.split(" ").map((word) => {
      const [paint, colour] = word.split(":");
      return colour ? [`--${paint}`, colour] : [word.split("-")[0], word];
    }),
  );

const PLAIN = look("body-tunic head-round ears-round eyes-dots mouth-smile");

/** @type {Record<string, string>} */
const CHAMPIONS = {
  monk: "hair-braid eyes-fierce mouth-flat hat-band held-fist neck-beads cloth:#f59b2e",
  archer: "hair-long eyes-sly hat-feather held-bow back-quiver cloth:#3f9d5a hair:#e8c067",
  shade: "hat-cowl held-blade back-scarf cloth:#574a8f glow:#ffe45e",
  brute: "body-bare head-jaw eyes-fierce mouth-beard hat-horned held-axe skin:#d9946b hair:#b8442c",
};

/** @type {Record<string, string>} */
const RIVALS = {
  cabbage_bo: "hat-cabbage eyes-happy mouth-grin cloth:#b08d57",
  page_one_pip: "hair-short hat-book eyes-wide mouth-open cloth:#7fb4e8 trim:#d9534f",
  boar_dan: "head-jaw body-bare hat-boar eyes-fierce mouth-tusks skin:#e0a070",
  madam_willow: "body-robe hair-bun hat-willow eyes-sly mouth-lips cloth:#79b88a hair:#2c2a3d",
  abacus_gu: "body-robe hat-gat eyes-glasses mouth-moustache cloth:#e9e4d4 hair:#2c2a3d",
  firecracker_ria: "hair-tails hat-goggles mouth-grin cloth:#e0483c hair:#ff7b2e",
  still_pond: "body-robe hat-lotus eyes-closed neck-beads cloth:#7f9db5 skin:#d9a880",
  clockmaker_yun: "hair-spiky eyes-loupe mouth-flat cloth:#8a6240 hair:#aab0bf",
  captain_mae: "body-armour hair-knot hat-band eyes-scarred mouth-flat hair:#2c2a3d trim:#d9534f",
  old_sandals: "hat-straw eyes-happy mouth-beard cloth:#8c9468 hair:#f4f1ea skin:#cf9a6e",
  seer_seol: "body-robe hair-long eyes-third mouth-veil cloth:#5b4aa8 hair:#eef0ff trim:#9b7be0",
  the_nameless: "body-robe hat-hood face-mask cloth:#2f3145 trim:#2f3145",
};

/** @type {Record<string, string>} */
const RACES = {
  byte_human: "hair-short",
  callback_seraph: "hair-long eyes-closed back-wings hair:#ffe08a",
  coredump_undead: "head-skull ears-none eyes-hollow mouth-none skin:#e4e6d6",
  null_elf: "ears-pointed hair-long eyes-sly hair:#dfe6f5",
  kernel_dwarf: "head-jaw mouth-beard eyes-fierce hair:#c8622d",
  regex_goblin: "ears-pointed eyes-wide mouth-fangs skin:#8fc75a",
  stack_giant: "head-jaw hair-knot mouth-flat skin:#a9b8d0",
  pixel_pixie: "ears-pointed hair-tails back-wings hair:#ff8ad0",
  forum_troll: "head-jaw ears-pointed hair-crest mouth-grin eyes-sly skin:#6fb5b0 hair:#e85a9b",
  brute_force_orc: "head-jaw eyes-fierce mouth-tusks hair-knot skin:#6a9c4e hair:#2c2a3d",
  lambda_spirit: "body-wisp ears-none hair-flame mouth-open skin:#c9ecff hair:#7cc4ff",
  cache_gnome: "ears-pointed eyes-glasses mouth-beard hair:#f4f1ea",
  cloud_djinn: "body-wisp hair-knot eyes-sly mouth-moustache skin:#79a8f2 hair:#2c2a3d",
  forked_twin: "ears-twin hair-short hair:#a5622d",
  rubber_duckfolk: "ears-none mouth-beak skin:#ffdc4a",
  mainframe_golem: "head-box eyes-glowing mouth-none skin:#a9b0bd glow:#6dffa0",
  keyboard_catkin: "ears-cat mouth-whiskers back-tail skin:#f2b061",
  nightly_vampire: "ears-pointed hair-short mouth-fangs back-bat skin:#e6dcf0 hair:#2c2a3d",
  binary_treant: "head-jaw ears-none hair-leaves mouth-flat skin:#b08554",
  overclock_salamander: "ears-horns hair-flame eyes-fierce back-tail skin:#f0714a hair:#ffd04a",
  stream_merfolk: "body-wisp ears-fins hair-long skin:#9fe0d4 hair:#3d8fd6",
};

/** @type {Record<string, string>} */
const CLASSES = {
  pointer_assassin: "hat-hood held-dagger cloth:#41435e",
  refactor_monk: "hat-band held-fist neck-beads cloth:#f59b2e trim:#d9534f",
  garbage_collector: "hat-cap held-broom back-pack cloth:#6f9a54 trim:#f59b2e",
  debugger_paladin: "body-armour halo-ring held-hammer trim:#f4c542",
  exception_handler: "hat-goggles held-net cloth:#c9a66b",
  null_checker: "hat-gat held-lens cloth:#8a93a8",
  setup_wizard: "body-robe hat-wizard held-staff cloth:#4f63d2 trim:#f4c542",
  force_push_barbarian: "body-bare hat-horned held-axe trim:#8a6240",
  firewall_knight: "body-armour hat-helm held-shield trim:#e0483c",
  range_ranger: "hat-feather held-bow back-quiver cloth:#3f9d5a trim:#e0483c",
  standup_bard: "hat-feather held-lute cloth:#c14fa3 trim:#f4f1ea",
  legacy_necromancer: "body-robe hat-hood held-scythe cloth:#4b3670 trim:#8fc75a",
  branch_druid: "body-robe hat-antlers held-branch cloth:#6b8a45",
  copy_paste_rogue: "hat-band held-blade back-cape cloth:#6b5a4a trim:#41435e",
  hotfix_berserker: "body-bare hat-boar held-sword trim:#e0483c",
  eternal_intern: "held-mug back-pack cloth:#f4f1ea trim:#4f8fd2",
  backup_warden: "body-armour hat-helm held-disk trim:#4f8fd2",
  estimate_oracle: "body-robe hat-turban held-orb cloth:#9b59c9",
};

/** @type {Record<string, string>} */
const BOTS = {
  secret: "body-robe hat-cowl cloth:#41435e trim:#41435e glow:#f0f1fa",
  random: "hair-crest eyes-wide mouth-grin hair:#e85a9b cloth:#f4c542",
  easy: "hair-short hat-cap eyes-wide mouth-open trim:#5cb85f",
  normal: "hair-spiky hat-band trim:#4f8fd2",
  hard: "body-armour hat-helm eyes-fierce mouth-flat trim:#e0483c",
  master: "body-robe hair-knot eyes-closed mouth-beard halo-ring hair:#f4f1ea",
  aggressive: "hair-flame eyes-fierce mouth-grin hair:#ff7b2e cloth:#e0483c",
  calculated: "hair-short eyes-glasses mouth-flat hair:#2c2a3d cloth:#4f63d2",
  reactive: "hair-long eyes-sly hair:#3d8fd6 cloth:#79b88a",
  ghost: "body-wisp ears-none hair-flame eyes-hollow mouth-open skin:#dff1ff hair:#b4d9ff",
};

/** @type {Record<string, string>} */
const WORN = {
  hat: "hat-crown",
  glasses: "eyes-glasses",
  cape: "back-cape",
  pet: "pet-duck",
  halo: "halo-ring",
  badge: "neck-medal",
};

const STRANGERS = [
  "hair-short hair-spiky hair-bun hair-long hair-tails hair-knot hair-crest",
  "eyes-dots eyes-wide eyes-fierce eyes-happy eyes-sly eyes-glasses eyes-scarred",
  "mouth-smile mouth-flat mouth-grin mouth-lips mouth-moustache mouth-beard",
  "hat-none hat-none hat-none hat-band hat-cap hat-straw hat-goggles hat-helm hat-turban",
  "body-tunic body-robe body-armour",
  "skin:#ffd9b3 skin:#f0bd8f skin:#cf9a6e skin:#9c6b48",
  "hair:#2c2a3d hair:#7a4a2b hair:#e8c067 hair:#c8622d hair:#aab0bf hair:#5b7fe0",
  "cloth:#4f8fd2 cloth:#3f9d5a cloth:#c14fa3 cloth:#e0483c cloth:#8a6240 cloth:#9b59c9",
  "held-sword held-staff held-hammer held-dagger held-scythe",
];

const MONSTER_FACES = [
  "eyes-wide eyes-fierce eyes-hollow eyes-dots eyes-sly eyes-glasses eyes-scarred",
  "mouth-fangs mouth-tusks mouth-grin mouth-open",
  "hat-none hat-none hat-none hat-horned hat-cap hat-antlers hat-wizard hat-goggles",
];

/**
 * A number that an id always gives (FNV-1a).
 * @param {string} id
 */
export const hash = (id) =>
  [...id].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 16777619), 2166136261) >>>
  8;

/**
 * One word from each row, always the same for an id.
 * @param {string[]} rows
 * @param {string} id
 */
const drawn = (rows, id) =>
  rows
    .map((row, i) => row.split(" ").at(hash(`${i}${id}${row}`) % row.split(" ").length))
    .join(" ");

/**
 * @param {Record<string, string>} known
 * @param {string} id
 * @param {string[]} rows What one who is not known is made from.
 */
const lookUp = (known, id, rows = STRANGERS) =>
  look(Object.hasOwn(known, id) ? known[id] : drawn(rows, id));

/** @param {string} id */
export const championLook = (id) => ({ ...PLAIN, ...lookUp(CHAMPIONS, id) });

/** @param {string} id */
export const rivalLook = (id) => ({ ...PLAIN, ...lookUp(RIVALS, id, STRANGERS.slice(0, -1)) });

/** @param {string} id */
export const botLook = (id) => ({ ...PLAIN, ...lookUp(BOTS, id, STRANGERS.slice(0, -1)) });

/**
 * @param {string[]} ids
 * @returns {Look}
 */
export const wornLook = (ids) => look(ids.map((id) => WORN[id]).join(" "));

/**
 * The race comes last, since a wisp has no legs whatever its class wears.
 * @param {string} [race]
 * @param {string} [calling]
 */
export const heroLook = (race, calling) => ({
  ...PLAIN,
  ...(calling &&
    lookUp(
      CLASSES,
      calling,
      [3, 4, 7, 8].map((row) => STRANGERS[row]),
    )),
  ...lookUp(
    RACES,
    race || "byte_human",
    [0, 1, 2, 5, 6].map((row) => STRANGERS[row]),
  ),
});

/**
 * @param {string} id
 * @param {boolean} [isBoss]
 * @returns {Look}
 */
export function monsterLook(id, isBoss) {
  const hue = hash(id) % 360;
  return {
    ...look(drawn(MONSTER_FACES, id)),
    ...(isBoss && look("hat-crown")),
    "--skin": `hsl(${hue} 60% 66%)`,
    "--cloth": `hsl(${hue + 20} 50% 46%)`,
    "--trim": `hsl(${hue + 160} 80% 64%)`,
  };
}
