/** The additions to the protocol that an engine is sent only if it asks for them. */

import type { Scenario } from "../case.ts";
import type { Declaration } from "../declaration.ts";
import { isMap } from "../fields.ts";
import { writesRoles } from "./pieces.ts";

const USES: Record<string, (scenario: Scenario) => boolean> = {
  icons: ({ setup }) => writesRoles(setup),
  tick: ({ actions }) => actions.includes("tick"),
  vocabulary: ({ setup }) => isMap(setup) && setup.vocabulary !== undefined,
};

export const EXTRAS: readonly string[] = Object.keys(USES);

export function extrasIn(scenario: Scenario): string[] {
  return EXTRAS.filter((extra) => USES[extra]?.(scenario));
}

/** `extras` governs `tick`, so `actions` need not list it too. */
export function withTick(declaration: Declaration): Declaration {
  return declaration.actions ? { ...declaration, actions: [...declaration.actions, "tick"] } : declaration;
}
