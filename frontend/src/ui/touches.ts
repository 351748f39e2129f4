/** What lets a page make a sound. On iOS, a tap on plain text is no click. */
const TOUCHES = ["click", "touchend", "keydown"];

/** Until the returned function is called. */
export function onEveryTouch(touched: () => void): () => void {
  const listening = new AbortController();
  const options = { capture: true, passive: true, signal: listening.signal };
  for (const type of TOUCHES) addEventListener(type, touched, options);
  return () => listening.abort();
}
