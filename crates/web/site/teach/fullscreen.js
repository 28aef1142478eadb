// Filling the screen. An iPhone cannot, and any browser may refuse; a stage fills the window regardless.

/** @param {HTMLElement} stage */
export function toggleFullscreen(stage) {
  if (document.fullscreenElement) leaveFullscreen();
  else stage.requestFullscreen?.().catch(() => {});
}

export function leaveFullscreen() {
  if (document.fullscreenElement) document.exitFullscreen();
}
