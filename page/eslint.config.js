import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  // The oldest browsers that run the program must be able to read its scripts.
  { files: ["files/*.js"], languageOptions: { ecmaVersion: 2020, globals: globals.browser } },
  {
    files: ["files/check.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: globals.es2020 },
  },
  { files: ["test/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
