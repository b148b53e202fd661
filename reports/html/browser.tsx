/** The script of the HTML report. */

import { hydrate } from "preact";
import type { Results } from "../../model/results.ts";
import { loadDrawings, Report } from "./report/report.tsx";

function unpack(base64: string): Promise<Results> {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

async function start(root: HTMLElement, packed: HTMLElement): Promise<void> {
  const [results, drawings] = await Promise.all([unpack(packed.textContent ?? ""), loadDrawings()]);
  hydrate(<Report results={results} drawings={drawings} />, root);
  root.dataset.ready = "true";
}

start(document.getElementById("report") as HTMLElement, document.getElementById("results") as HTMLElement);
