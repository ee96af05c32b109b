// The drawn parts, by name.

import { svg } from "../dom.js";

/** @param {string} name */
async function load(name) {
  const text = await (await fetch(`/art/${name}.svg`)).text();
  const drawn = new DOMParser().parseFromString(text, "image/svg+xml").documentElement.children;
  return new Map(
    [...drawn].flatMap((part) => {
      const names = part.getAttribute("data-for")?.split(" ") ?? [];
      part.removeAttribute("data-for");
      return names.map((each) => [each, part]);
    }),
  );
}

const [icons, people, world] = await Promise.all(["icons", "people", "world"].map(load));

/** @param {string} name */
export const part = (name) => (people.get(name) ?? world.get(name))?.cloneNode(true);

/**
 * The first of these ids that has an icon, if any has.
 * @param {(string | undefined)[]} ids
 */
export function icon(...ids) {
  const id = ids.map((each) => each?.toLowerCase() ?? "").find((each) => icons.has(each));
  const attributes = { class: "icon", "data-icon": id, viewBox: "0 0 24 24", "aria-hidden": true };
  return id ? svg("svg", attributes, icons.get(id)?.cloneNode()) : undefined;
}
