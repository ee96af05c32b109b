import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/"] },
  js.configs.recommended,
  { files: ["web/**"], languageOptions: { globals: globals.browser } },
  { ignores: ["web/**"], languageOptions: { globals: globals.node } },
  {
    files: ["tests/browser*", "tests/support/browser.js"],
    languageOptions: { globals: globals.browser },
  },
];
