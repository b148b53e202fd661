/** Reports get published, and a stack trace tells where things lie on the machine that ran it. */

import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, parse, resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { PACKAGE_ROOT } from "../package.ts";
import type { Command } from "./process-tree.ts";

/** Gives a text without the folders that the harness knows: its own, the current one, the adapter's and the home. */
export function pathHider(command: Command = []): (text: string) => string {
  const words = typeof command === "string" ? [...command.matchAll(/"([^"]+)"|'([^']+)'|\S+/g)].map(unquoted) : command;
  const files = words.filter((word) => (isAbsolute(word) || word.includes(".")) && existsSync(word));
  const folders: [folder: string, name: string][] = [
    [process.cwd(), "."],
    [PACKAGE_ROOT, "<ruleproof>"],
    [homedir(), "~"],
  ];
  const isKnown = (path: string): boolean => folders.slice(0, 2).some(([folder]) => path.startsWith(folder + sep));
  for (const file of files.flatMap((word) => [word, resolve(word), realpathSync(word)]))
    if (isAbsolute(file) && !isKnown(resolve(file))) folders.push([dirname(file), "<adapter>"]);

  const names = new Map(
    folders
      .filter(([folder]) => folder !== parse(folder).root)
      .flatMap(([folder, name]): [string, string][] => [
        [folder, name],
        [pathToFileURL(folder).href, name],
      ])
      .reverse(),
  );
  const spellings = [...names.keys()].sort((a, b) => b.length - a.length).map((path) => path.replace(/\W/g, "\\$&"));
  const whole = new RegExp(`(?<![\\w.-])(?:${spellings.join("|")})(?![\\w-]|\\.\\w)`, "g");
  return (text) => text.replace(whole, (path) => names.get(path) ?? path);
}

function unquoted([whole, double, single]: RegExpMatchArray): string {
  return double ?? single ?? whole;
}
