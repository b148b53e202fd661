import { readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { globSync } from "glob";
import { expect, test } from "vitest";
import { ROOT } from "../cli/workspace.ts";

/** Each import in a folder, as a path from the root or as a package's name. */
function importsIn(folder) {
  const imports = globSync(`${folder}/**/*.{ts,tsx}`, { cwd: ROOT, posix: true }).flatMap((file) =>
    [...readFileSync(join(ROOT, file), "utf8").matchAll(/(?:from |import\(|^import )"([^"]+)"/gm)].map(
      ([, target]) => ({
        file,
        target: target.startsWith(".") ? relative(ROOT, join(ROOT, dirname(file), target)) : target,
      }),
    ),
  );
  expect(imports.length).toBeGreaterThan(10);
  return imports;
}

test("the reference imports nothing but itself", () => {
  expect(importsIn("reference").filter(({ target }) => !target.startsWith("reference/"))).toEqual([]);
});

test("the model imports only the reference, and does no I/O", () => {
  const isAllowed = (target) => /^(model|reference)\//.test(target) || ["fastest-levenshtein", "pako"].includes(target);
  expect(importsIn("model").filter(({ target }) => !isAllowed(target))).toEqual([]);
});

test("reports do not import the harness, and the games' views do not import Node", () => {
  expect(importsIn("reports").filter(({ target }) => target.startsWith("harness/"))).toEqual([]);
  expect(importsIn("reports/games").filter(({ target }) => target.startsWith("node:"))).toEqual([]);
});

test("only a game's own folders, and the lists of games, import that game", () => {
  const strays = ["model", "reports", "harness"].flatMap(importsIn).filter(({ file, target }) => {
    const game = target.match(/\/(baba|cards)\//)?.[1];
    const isList = /^(model\/suites|(harness\/(suites|commands)|reports\/games)\/index)\.ts$/.test(file);
    return game && !file.includes(`/${game}/`) && !isList && file !== "harness/commands/import.ts";
  });
  expect(strays).toEqual([]);
});
