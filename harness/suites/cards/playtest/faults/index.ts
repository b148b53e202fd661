/** What can be found without playing. */

import { groupBy } from "../../../../../model/collections.ts";
import { NodeType, referencesOf, type WrittenFlow } from "../../../../../reference/cards/index.ts";
import { fieldsOf, listOf, textOf } from "../../../../../reference/cards/json.ts";
import { ALL_PLAYERS, DECK, TURN_HOLDER } from "../../../../../reference/cards/keywords.ts";
import { BUILT_IN } from "../../built-in.ts";
import { type Fault, faultAt } from "../fault.ts";
import { toldOfQuirk } from "../quirks.ts";
import type { RuleFile } from "../rule-file.ts";
import { contentFaults, type Names, targetFaults, unknownCardset } from "./contents.ts";
import { loadFaults } from "./load.ts";
import { pathFaults } from "./paths.ts";
import { type LiveFlow, liveFlows } from "./reach.ts";
import { referenceFaults } from "./references.ts";

/** Besides any node that is used as a value. */
const NEED_CONTENT: readonly unknown[] = [NodeType.BuildResult, NodeType.MethodReturn];

interface Write {
  flow: LiveFlow;
  /** The property node that an assignment names. */
  target: string;
  assignment: string;
  property: string;
}

export function faultsIn({ design, players, repeated }: RuleFile, flows: readonly WrittenFlow[]): Fault[] {
  const live = liveFlows(design, flows);
  const writes = live.flatMap(writesIn);
  const known = [
    ...declaredIn(design),
    ...writes.map(({ property }) => property),
    "id",
    ALL_PLAYERS,
    DECK,
    ...BUILT_IN,
  ];
  const properties = Object.fromEntries(known.map((name) => [name, true] as const));
  const names: Names = { design: fieldsOf(design), players, properties };
  const faults = [
    ...loadFaults(design, flows),
    ...repeated.map((path) => ({
      code: "repeated-key",
      problem: `The key "${path.at(-1)}" is given twice, and the first is lost.`,
      fix: "rename one, or remove it",
      path,
    })),
    ...cardsetFaults(fieldsOf(design)),
    ...live.flatMap((flow) => [...pathFaults(flow), ...nodeFaults(flow, names)]),
    ...writes.flatMap(({ flow, target }) => [...targetFaults(flow, target, names)]),
    ...turnFaults(writes),
  ];
  const alike = groupBy(faults, ({ code, path, problem }) => JSON.stringify([code, path, problem]));
  return [...alike.values()].map(([first]) => first as Fault);
}

function* nodeFaults(flow: LiveFlow, names: Names): Generator<Fault> {
  const returns = flow.acting.filter((id) => NEED_CONTENT.includes(fieldsOf(flow.nodes[id]).type));
  for (const id of [...flow.values, ...returns]) {
    if ((fieldsOf(flow.nodes[id]).content ?? undefined) !== undefined) continue;
    const problem = "It has no content, and so fails when it is reached.";
    yield faultAt(flow, id, {
      code: "missing-content",
      clause: "cards.eval.needs-content",
      problem,
      fix: 'give it a "content", even {}',
    });
  }
  for (const id of flow.acting) {
    yield* referenceFaults(flow, id);
    yield* contentFaults(flow, id, names);
  }
}

function declaredIn(design: unknown): string[] {
  return Object.values(fieldsOf(fieldsOf(design).classes))
    .flatMap((owner) => [fieldsOf(owner).default_properties, fieldsOf(owner).user_properties])
    .flatMap((group) => Object.keys(fieldsOf(group)));
}

function writesIn(flow: LiveFlow): Write[] {
  return flow.acting.flatMap((assignment) =>
    referencesOf(flow.nodes[assignment]).flatMap(({ kind, to }) => {
      const { type, content } = fieldsOf(flow.nodes[to]);
      const isWrite = kind === "target" && type === NodeType.Property && !fieldsOf(content).operator;
      return isWrite ? [{ flow, target: to, assignment, property: textOf(fieldsOf(content).property) }] : [];
    }),
  );
}

/** A rule that also writes `player_index` may keep the two in step, which only play shows. */
function turnFaults(writes: readonly Write[]): Fault[] {
  if (writes.some(({ property }) => property === "player_index")) return [];
  const ofHolder = writes.filter(({ property }) => property === TURN_HOLDER);
  return ofHolder.map(({ flow, assignment }) => faultAt(flow, assignment, toldOfQuirk("turn-holder-ignored")));
}

function* cardsetFaults(design: Readonly<Record<string, unknown>>): Generator<Fault> {
  const cardsets = fieldsOf(design.cardsets);
  for (const [id, cardset] of Object.entries(cardsets)) {
    for (const [index, beaten] of listOf(fieldsOf(cardset).successors).map(textOf).entries()) {
      if (!Object.hasOwn(cardsets, beaten))
        yield { ...unknownCardset(beaten, cardsets), path: ["cardsets", id, "successors", index] };
    }
  }
  const known = new Set(Object.values(cardsets).map((cardset) => fieldsOf(cardset).name));
  for (const [key, comparison] of Object.entries(fieldsOf(design.cardset_comparisons))) {
    // The editor starts every rule with a comparison whose names are empty.
    for (const side of ["cardsetA", "cardsetB"]) {
      const name = textOf(fieldsOf(comparison)[side]);
      if (name === "" || known.has(name)) continue;
      const problem = `No cardset is named "${name}", so this comparison is never used.`;
      yield {
        code: "dangling-reference",
        problem,
        fix: "use a cardset's name, not its id",
        path: ["cardset_comparisons", key, side],
      };
    }
  }
}
