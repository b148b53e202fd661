import { openEnvelope } from "../envelope.ts";
import { fail } from "../errors.ts";
import type { Reporter } from "../tracing/reporter.ts";
import { type Design, readDesign } from "./design.ts";
import { Fields, integerUpTo, STRING, STRINGS } from "./fields.ts";

export interface Setup {
  readonly name: string;
  readonly playerCount: number;
  readonly userIds: readonly string[];
  readonly design: Design;
}

const PLAYER_COUNT = integerUpTo(255);

/** Checks the JSON types of a setup and its design, and nothing else. */
export function readSetup(input: unknown, events: Reporter | undefined): Setup {
  const setup = Fields.of(input, "setup", "malformed-setup", events);
  const name = setup.required("name", STRING);
  const playerCount = setup.required("player_count", PLAYER_COUNT);
  const userIds = setup.required("players", STRINGS);
  if (setup.raw.design === undefined) fail("malformed-setup", "setup.design is missing");
  const design = readDesign(openEnvelope(setup.raw.design).design, events);
  events?.emit("cards.load.shape");
  return { name, playerCount, userIds, design };
}
