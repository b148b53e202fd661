import { type Declaration, readDeclaration } from "../../model/declaration.ts";
import { RunError } from "../../model/errors.ts";
import { isMap } from "../../model/fields.ts";
import { suggest } from "../../model/hints.ts";
import { show } from "../../model/patterns/differences.ts";
import { SUITES } from "../../model/suites.ts";
import { clip } from "../../model/text.ts";
import { PROTOCOL } from "./protocol.ts";

export interface Hello {
  engine: { name: string; version: string };
  suites: Record<string, Declaration>;
}

const ORIGIN = "the adapter's hello";
const EXAMPLE = `reply like {"protocol":${PROTOCOL},"name":"my-engine","version":"1.0","suites":{"baba":{}}}`;

export function readHello(reply: unknown): Hello {
  const refuse = (problem: string): RunError => new RunError(`${ORIGIN} ${problem}`, EXAMPLE, [clip(show(reply), 300)]);
  if (!isMap(reply) || reply.protocol !== PROTOCOL) throw refuse(`does not have "protocol":${PROTOCOL}`);
  const { name, version, suites } = reply;
  if (typeof name !== "string") throw refuse('has no "name"');
  if (typeof version !== "string" && typeof version !== "number") throw refuse('has no "version"');
  if (!isMap(suites) || Object.keys(suites).length === 0) throw refuse('names no "suites"');

  const declarations = Object.entries(suites).map(([suiteName, written]) => {
    const suite = SUITES.get(suiteName);
    if (!suite)
      throw new RunError(`${ORIGIN} names the unknown suite "${suiteName}"`, suggest(suiteName, SUITES.keys()));
    return [suiteName, readDeclaration(suite, written, ORIGIN)];
  });
  return {
    engine: { name: clip(name, 200), version: clip(String(version), 200) },
    suites: Object.fromEntries(declarations),
  };
}
