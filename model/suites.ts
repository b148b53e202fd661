import { babaSuite } from "./baba/suite.ts";
import { cardsSuite } from "./cards/suite.ts";
import { RunError } from "./errors.ts";
import { suggest } from "./hints.ts";
import type { Suite } from "./suite.ts";

export const SUITES: ReadonlyMap<string, Suite> = new Map([babaSuite, cardsSuite].map((suite) => [suite.name, suite]));

export function suiteNamed(name: string): Suite {
  const suite = SUITES.get(name);
  if (!suite) throw new RunError(`there is no suite "${name}"`, suggest(name, SUITES.keys()));
  return suite;
}
