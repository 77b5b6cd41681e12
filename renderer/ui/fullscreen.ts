/** Alt+Enter, in a browser. Electron takes that key before the page sees it. */
export function answerFullscreenKey(): void {
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== 'Enter' || !event.altKey) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.repeat) return;
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch(() => console.warn('The browser refused fullscreen.'));
  };
  window.addEventListener('keydown', onKeyDown, { capture: true });
}
