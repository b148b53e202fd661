import { everything } from "../../model/declaration.ts";
import { SUITES } from "../../model/suites.ts";
import { Session } from "../../reference/session.ts";
import { VERSION } from "../package.ts";
import type { Engine } from "./protocol.ts";

/** The reference engines as one Engine, with a game of its own. */
export function referenceEngine(): Engine {
  let session = new Session();
  return {
    name: "ruleproof reference",
    version: VERSION,
    suites: Object.fromEntries(
      [...SUITES].map(([name, suite]) => [name, everything(suite) as Engine["suites"][string]]),
    ),
    start(name, setup) {
      session = new Session();
      const suite = SUITES.get(name);
      return suite
        ? session.start(suite.start, setup)
        : { error: { code: "bad-request", message: `there is no suite "${name}"` } };
    },
    step: (action) => session.step(action),
  };
}
