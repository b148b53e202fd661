/** Browsers ignore or refuse a page that changes its address over 100 times in 10 seconds, as a held key would. */
const INTERVAL = 250;
const BURST = 50;

/** When the next change is allowed. It lies in the past while some of the burst is left. */
let allowedAt = Number.NEGATIVE_INFINITY;
let waiting: { address: string; from: string } | undefined;

/** Changes the address without adding to the history: at once, or in a moment after a long burst of changes. */
export function replaceAddress(address: string): void {
  const isScheduled = waiting !== undefined;
  waiting = { address, from: location.href };
  if (isScheduled) return;
  const now = performance.now();
  allowedAt = Math.max(allowedAt, now - BURST * INTERVAL) + INTERVAL;
  if (allowedAt <= now) flush();
  else setTimeout(flush, allowedAt - now);
}

/** Goes to a new address on this page, from which Back returns. */
export function pushAddress(address: string): void {
  flush();
  history.pushState(null, "", address);
}

/** An address that the reader has gone to since is not written over. */
function flush(): void {
  if (waiting?.from === location.href) history.replaceState(null, "", waiting.address);
  waiting = undefined;
}
