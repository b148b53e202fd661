/** Where each page lies, from the site's root. */

import type { Case, Clause } from "../../model/case.ts";

/** Nothing but these characters, so that a name is the same in a path and in a link, and stays in its folder. */
function safe(name: string): string {
  return name.replace(/[^\w.-]|^\./g, (character) => `_${character.charCodeAt(0).toString(16)}`);
}

export const SEARCH_PATH = "search.html";

export function suitePath(suite: string): string {
  return `${suite}/index.html`;
}

export function playgroundPath(suite: string): string {
  return `${suite}/playground.html`;
}

export function quirksPath(suite: string): string {
  return `${suite}/quirks.html`;
}

export function changesPath(suite: string): string {
  return `${suite}/changes.html`;
}

export function topicPath(suite: string, folder: "areas" | "words", name: string): string {
  return `${suite}/${folder}/${safe(name)}.html`;
}

export function documentPath(suite: string, name: string): string {
  return `${suite}/spec/${safe(name)}.html`;
}

export function clausePath({ suite, id }: Pick<Clause, "suite" | "id">): string {
  return `${suite}/clauses/${safe(id)}.html`;
}

export function caseAnchor({ id }: Case): string {
  return id.split("/").map(safe).join("/");
}

/** A case's own place is on the page of the first clause that it covers. */
export function casePath(testCase: Case): string {
  const [id] = testCase.covers;
  return id ? `${clausePath({ suite: testCase.suite, id })}#${caseAnchor(testCase)}` : suitePath(testCase.suite);
}

/** From a page back to the root, such as `../../`. */
export function rootFrom(path: string): string {
  return "../".repeat(path.split("/").length - 1);
}
