// A brief cheer for a finished chapter, a new level or a long streak. It blocks nothing.

import { element } from "../dom.js";
import { settings } from "../settings.js";
import { t } from "../text/text.js";

/** @import { Milestone } from "../make24.js" */

const MILLIS = 2800;
const PIECES = 28;
/** A major chord, in hertz. */
const CHIME = [523, 659, 784, 1047];

/** @type {AudioContext | undefined} */
let audio;

/**
 * @param {Milestone} milestone
 * @returns {string} what it says, for a screen reader
 */
export function celebrate({ kind, count }) {
  const text = t(`milestone.${kind}`, { count });
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const confetti = isStill ? [] : Array.from({ length: PIECES }, piece);
  const cheer = element("div", { class: "cheer", "aria-hidden": "true" }, ...confetti, element("p", {}, text));
  document.querySelector(".cheer")?.remove();
  document.body.append(cheer);
  setTimeout(() => cheer.remove(), MILLIS);
  if (settings.sound) chime();
  return text;
}

function piece() {
  const node = element("i");
  node.style.left = `${100 * Math.random()}%`;
  node.style.background = `hsl(${360 * Math.random()}, 85%, 60%)`;
  node.style.animationDelay = `${0.7 * Math.random()}s`;
  return node;
}

function chime() {
  audio ??= new AudioContext();
  for (const [at, frequency] of CHIME.entries()) {
    const start = audio.currentTime + 0.11 * at;
    const [tone, volume] = [new OscillatorNode(audio, { type: "triangle", frequency }), audio.createGain()];
    volume.gain.setValueAtTime(0.2, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}
