/** Browsers ignore or refuse a page that changes its address more than about 100 times in 10 seconds. */
const REST = 150;

let waiting: string | undefined;
let resting = false;

/** Changes the address without adding to the history: at once, or in a moment if it has just been changed. */
export function replaceAddress(address: string): void {
  waiting = address;
  if (resting) return;
  resting = true;
  flush();
  for (const event of LEAVING) addEventListener(event, flush, true);
  // An address that the reader has gone to since must not be written over.
  addEventListener("hashchange", forget);
  setTimeout(() => {
    resting = false;
    if (waiting !== undefined) replaceAddress(waiting);
  }, REST);
}

const LEAVING = ["beforeunload", "click"];

function flush(): void {
  if (waiting !== undefined) history.replaceState(null, "", waiting);
  forget();
}

function forget(): void {
  waiting = undefined;
}
