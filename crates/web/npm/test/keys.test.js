// Each key of the command line's JSON reaches JavaScript. `.ci/npm` names the command and the questions.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as make24 from "make24";

const { MAKE24, MAKE24_QUESTIONS } = process.env;
const LINES = {
  deal: (reply) => reply,
  moves: (reply) => reply.moves,
  stats: (reply) => reply.targets,
  targets: (reply) => reply.targets.map((target) => ({ target })),
  unsolvable: (reply) => reply.hands,
};

/** With keys in camel case, and without the words of advice, which name an option as its own front end spells it. */
const comparable = (json) =>
  JSON.parse(json.replace(/"\w+":/g, (key) => key.replace(/_(.)/g, (_, letter) => letter.toUpperCase())), (key, value) =>
    key === "message" ? value.split(";")[0] : key === "advice" ? { ...value, text: "" } : value,
  );

for (const { name, cards, text, options = {} } of JSON.parse(readFileSync(MAKE24_QUESTIONS, "utf8"))) {
  const flags = Object.entries(options).flatMap(([option, value]) =>
    [value].flat().map((item) => `--${option.replaceAll("_", "-")}${item === true ? "" : `=${item}`}`),
  );
  const subject = [...(cards?.split(" ") ?? []), ...(text ? [cards ? `--answer=${text}` : text] : [])];
  const words = [name === "calculate" ? "calc" : name, ...subject, ...flags, "--json"];

  test(words.join(" "), () => {
    const printed = spawnSync(MAKE24, words, { encoding: "utf8" }).stdout.trim().split("\n");
    const reply = make24[name](...[cards, text].filter(Boolean), comparable(JSON.stringify(options)));
    assert.deepEqual(comparable(JSON.stringify(LINES[name]?.(reply) ?? [reply])), printed.map(comparable));
  });
}
