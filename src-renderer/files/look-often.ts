const LOOK_EVERY_MS = 1000;

/**
 * For noticing what happens to a file: no system reports every change, such as a stick that is pulled out.
 * Returns a function that ends the looking.
 */
export function lookOften(look: () => Promise<unknown>): () => void {
  let isLooking = false;
  const lookOnce = (): void => {
    if (isLooking) return;
    isLooking = true;
    void look().finally(() => (isLooking = false));
  };
  lookOnce();
  const timer = setInterval(lookOnce, LOOK_EVERY_MS);
  // A browser slows the timers of a tab that is out of sight.
  window.addEventListener('focus', lookOnce);
  return () => {
    clearInterval(timer);
    window.removeEventListener('focus', lookOnce);
  };
}
