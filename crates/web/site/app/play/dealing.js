// The animation of a deal. It is decoration: the round has begun before it starts.

import { byId, element } from "../dom.js";

const FLIGHT = 520;
const STAGGER = 90;

/**
 * Flies each card from the deck to its place and turns it over.
 * @param {HTMLElement[]} cards
 * @returns {Promise<unknown>} settles when they have all landed or been taken away
 */
export function animateDeal(cards) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return Promise.resolve();
  const deck = byId("deck").getBoundingClientRect();
  return Promise.all(cards.map((card, index) => fly(card, deck, index * STAGGER)));
}

/**
 * @param {HTMLElement} card
 * @param {DOMRect} deck
 * @param {number} delay
 */
async function fly(card, deck, delay) {
  if (card.hidden) return;
  const place = card.getBoundingClientRect();
  const x = deck.x + deck.width / 2 - (place.x + place.width / 2);
  const y = deck.y + deck.height / 2 - (place.y + place.height / 2);
  const back = card.appendChild(element("span", { class: "dealt-back" }));
  card.classList.add("flying");
  /** @type {KeyframeAnimationOptions} */
  const timing = { duration: FLIGHT, delay, fill: "backwards" };
  const edgeOn = 0.8;

  const start = `translate(${x}px, ${y}px) scale(${deck.width / place.width})`;
  const flight = card.animate(
    [
      { transform: start, easing: "ease-out" },
      { transform: "translate(0) scale(1)", offset: 0.6 },
      { transform: "translate(0) scale(0, 1.05)", offset: edgeOn },
      { transform: "translate(0) scale(1)" },
    ],
    timing,
  );
  const turn = [{ opacity: 1 }, { opacity: 1, offset: edgeOn }, { opacity: 0, offset: edgeOn }, { opacity: 0 }];
  back.animate(turn, { ...timing, fill: "both" });
  await Promise.allSettled([flight.finished]);
  back.remove();
  card.classList.remove("flying");
}
