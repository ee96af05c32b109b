// Each screen's address is a command, such as "/rules tactics". Its URL is /rules/tactics.

const HOME = "/menu";
// Safari throws if the history is written to more than 100 times in ten seconds.
const PAUSE_MS = 150;
// Back must not lead into a form that has been filled in.
const FORMS = ["create", "heir", "dismiss", "name"];

/** @param {string} address */
const pathOf = (address) =>
  address === HOME
    ? "/"
    : `/${address.slice(1).split(" ").map(encodeURIComponent).join("/")}`.replace(
        /^\/open\//,
        "/m/",
      );

export function currentAddress() {
  if (location.pathname.startsWith("/k/")) return location.pathname;
  const path = location.pathname
    .replace(/^\/m\//, "/open/")
    .slice(1)
    .replaceAll("/", " ")
    .trim();
  // Unlike decodeURIComponent, this does not throw on a link that was cut short.
  const decoded = new URLSearchParams(`a=${path.replace(/[+&]/g, encodeURIComponent)}`).get("a");
  return decoded ? `/${decoded}` : HOME;
}

/** @param {string} path */
const verbOf = (path) => path.split("/")[1];

let wanted = "";
/** @type {"resting" | "going back" | undefined} */
let busy;
let isArriving = true; // at an entry that is already in the history

function write() {
  if (busy || !wanted) return;
  const replaces = isArriving || [verbOf(wanted), ...FORMS].includes(verbOf(location.pathname));
  isArriving = false;
  if (wanted === location.pathname) return;
  if (wanted === history.state?.from) {
    busy = "going back";
    return history.back();
  }
  if (replaces) history.replaceState(history.state, "", wanted);
  else history.pushState({ from: location.pathname }, "", wanted);
  busy = "resting";
  setTimeout(resume, PAUSE_MS);
}

function resume() {
  busy = undefined;
  write();
}

/**
 * A new kind of screen is a step in the history. A tab or a turn of the same one is not.
 * @param {string} address
 */
export function showAddress(address) {
  wanted = pathOf(address);
  write();
}

/** @param {(address: string) => void} go Called for the browser's Back and Forward. */
export function followHistory(go) {
  addEventListener("popstate", () => {
    if (busy === "going back") return resume();
    wanted = "";
    isArriving = true;
    go(currentAddress());
  });
}
