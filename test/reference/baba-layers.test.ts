import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { globSync } from "glob";
import { expect, test } from "vitest";
import { clauseModule } from "../../scripts/clause-module.ts";
import { ROOT } from "../cli/workspace.ts";

const ENGINE = join(ROOT, "reference/baba");

/** From the bottom up. A file imports only from its own layer and from those before it. */
const LAYERS = `
  types.ts clauses.ts event.ts vocabulary.ts ruleset.ts limits.ts
  board table world queries conditions status rules sentences changes effects level movement turn tracing
  setup.ts game.ts twinned-game.ts index.ts`
  .trim()
  .split(/\s+/);

const read = (path) => readFileSync(path, "utf8");
const layerOf = (file) => LAYERS.indexOf(file.split("/")[0]);

/** Imports of types count too. */
const imports = new Map(
  globSync("**/*.ts", { cwd: ENGINE, posix: true }).map((file) => [
    file,
    [...read(join(ENGINE, file)).matchAll(/from "(\.[^"]+)"/g)]
      .map(([, target]) => posix.join(posix.dirname(file), target))
      .filter((target) => !target.startsWith("../")),
  ]),
);

test("every file is in a layer, and imports from no higher one", () => {
  expect(imports.size).toBeGreaterThan(100);
  expect([...imports.keys()].filter((file) => layerOf(file) < 0)).toEqual([]);
  const upward = [...imports].flatMap(([file, targets]) =>
    targets.filter((target) => layerOf(target) > layerOf(file)).map((target) => `${file} imports ${target}`),
  );
  expect(upward).toEqual([]);
});

test("no files import one another in a ring", () => {
  const cleared = new Set();
  const rings = [];
  const visit = (file, path) => {
    if (path.includes(file)) rings.push([...path.slice(path.indexOf(file)), file].join(" > "));
    if (path.includes(file) || cleared.has(file)) return;
    for (const target of imports.get(file)) visit(target, [...path, file]);
    cleared.add(file);
  };
  for (const file of imports.keys()) visit(file, []);
  expect(rings).toEqual([]);
});

test("only the ruleset and the setup know a version by its number", () => {
  const knowing = [...imports.keys()].filter(
    (file) => file.includes("/") && /"(448|480)"/.test(read(join(ENGINE, file))),
  );
  expect(knowing).toEqual([]);
});

test("the clause ids are those of clauses.tsv; if not, run `npm run clauses`", () => {
  expect(read(join(ENGINE, "clauses.ts"))).toBe(clauseModule(read(join(ROOT, "cases/baba/clauses.tsv"))));
});

test("the engine's page has a row for each open point, and for no other", () => {
  const source = [...imports.keys()].map((file) => read(join(ENGINE, file))).join("");
  const reported = [...source.matchAll(/\.open\(\s*"[^"]+",\s*"([^"]+)"/g)].map(([, point]) => point);
  const listed = [...read(join(ROOT, "docs/baba-engine.md")).matchAll(/`open:([a-z0-9-]+)`/g)].map(
    ([, point]) => point,
  );
  expect([...new Set(listed)].sort()).toEqual([...new Set(reported)].sort());
});
