// Drives the tapping board.

/** Taps numbers by value and other keys by name, as in "8 / ( 3 back". */
export async function write(page, keys) {
  for (const key of keys.split(" ")) {
    await page.locator(`.keypad [data-${/\d$/.test(key) ? "value" : "key"}="${key}"][aria-disabled=false]:visible`).first().click();
  }
}
