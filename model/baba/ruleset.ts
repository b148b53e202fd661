import { type Ruleset, rulesetOf } from "../../reference/baba/ruleset.ts";
import { VERSIONS } from "../../reference/baba/types.ts";
import { isMap } from "../fields.ts";

/** The ruleset of a setup, which may be malformed on purpose. */
export function rulesetIn(setup: unknown): Ruleset {
  return rulesetOf(VERSIONS.find((version) => isMap(setup) && setup.version === version));
}
