import type { Trace } from "../../game.ts";
import { openEnvelope } from "../envelope.ts";
import { fail } from "../errors.ts";
import { type Design, readDesign } from "./design.ts";
import { Fields, integerUpTo, STRING, STRINGS } from "./fields.ts";

export interface Setup {
  readonly name: string;
  readonly playerCount: number;
  readonly userIds: readonly string[];
  readonly design: Design;
}

const PLAYER_COUNT = integerUpTo(255);

/** `cards.load.shape`: checks the JSON types of a setup and its design, and nothing else. */
export function readSetup(input: unknown, trace: Trace | undefined): Setup {
  const setup = Fields.of(input, "setup", "malformed-setup", trace);
  const name = setup.required("name", STRING);
  const playerCount = setup.required("player_count", PLAYER_COUNT);
  const userIds = setup.required("players", STRINGS);
  if (setup.raw.design === undefined) fail("malformed-setup", "setup.design is missing");
  return { name, playerCount, userIds, design: readDesign(openEnvelope(setup.raw.design).design, trace) };
}
