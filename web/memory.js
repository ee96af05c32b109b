// What this browser remembers. One that blocks cookies throws at any use of its storage.

/**
 * @param {string} name
 * @param {"localStorage" | "sessionStorage"} place
 */
export function memory(name, place = "localStorage") {
  return {
    get value() {
      try {
        return window[place].getItem(name) ?? "";
      } catch {
        return "";
      }
    },
    set value(text) {
      try {
        window[place].setItem(name, text);
      } catch {
        // The page says elsewhere that it needs its cookie.
      }
    },
  };
}
