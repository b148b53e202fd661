/** The script of the spec site. The pages are static; it fills in the parts that move. */

import { render, type VNode } from "preact";
import { viewOf } from "../games/index.ts";
import { Citations } from "../html/parts/narration.tsx";
import { clausePath } from "./paths.ts";
import type { Entry } from "./search-entries.ts";
import { SearchView } from "./search-view.tsx";

declare global {
  interface Window {
    searchEntries: Entry[];
    /** By clause id. */
    statements: Record<string, string>;
  }
}

const ROOT = new URL("..", (document.currentScript as HTMLScriptElement).src);

function citationOf(id: string): { href: string; statement: string } | undefined {
  const statement = window.statements[id];
  const href = new URL(clausePath({ suite: id.slice(0, id.indexOf(".")), id }), ROOT).href;
  return statement === undefined ? undefined : { href, statement };
}

function fill(slot: HTMLElement, content: VNode): void {
  slot.replaceChildren();
  render(<Citations.Provider value={citationOf}>{content}</Citations.Provider>, slot);
}

async function startPlayer(slot: HTMLElement): Promise<void> {
  const cases = JSON.parse(slot.querySelector("script")?.textContent ?? "");
  const { Player, SideBySide } = await viewOf(slot.dataset.player ?? "").playable();
  fill(slot, SideBySide && cases.length > 1 ? <SideBySide cases={cases} /> : <Player {...cases[0]} />);
}

async function startPlayground(slot: HTMLElement): Promise<void> {
  const { Playground } = await viewOf(slot.dataset.playground ?? "").playable();
  if (Playground) fill(slot, <Playground />);
}

function openLinkedCase(): void {
  const target = document.getElementById(location.hash.slice(1));
  if (!(target instanceof HTMLDetailsElement)) return;
  target.open = true;
  // The players above it start a moment later, and push it down.
  requestAnimationFrame(() => target.scrollIntoView());
}

const slots = (name: string): NodeListOf<HTMLElement> => document.querySelectorAll(`[data-${name}]`);

openLinkedCase();
addEventListener("hashchange", openLinkedCase);
for (const slot of slots("player")) {
  // A clause may have dozens of cases, so a folded one starts when it is opened.
  const fold = slot.closest("details");
  if (fold && !fold.open) fold.addEventListener("toggle", () => startPlayer(slot), { once: true });
  else startPlayer(slot);
}
for (const fold of slots("closes"))
  fold.querySelector("nav")?.addEventListener("click", () => fold.removeAttribute("open"));
for (const slot of slots("playground")) startPlayground(slot);
for (const slot of slots("search")) fill(slot, <SearchView entries={window.searchEntries} />);
