import js from "@eslint/js";
import globals from "globals";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...MARKUP.map((property) => ({ property, message: "Build nodes, so that text stays text." })),
      ],
    },
  },
  { files: ["site/app/**", "site/teach/**"], languageOptions: { globals: globals.browser } },
  { files: ["site/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["npm/**"], languageOptions: { globals: globals["shared-node-browser"] } },
  { files: ["browser-tests/**", "npm/test/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
