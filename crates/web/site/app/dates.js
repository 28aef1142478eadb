// Days as the game writes them, 2030-05-17, in the player's own calendar.

export function today() {
  return dayOf(new Date());
}

/** @param {Date} date */
export function dayOf(date) {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * A day in the page's language.
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export function dayInWords(day, parts = { day: "numeric", month: "short", year: "numeric" }) {
  const { lang } = document.documentElement;
  const locale = navigator.languages.find((tag) => lang === "en" && /^en-[A-Z]{2}$/.test(tag)) ?? lang;
  return new Date(`${day}T12:00`).toLocaleDateString(locale, parts);
}
