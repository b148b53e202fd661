import type { Case, Clause, Moment } from "../../model/case.ts";
import { clip, printable } from "../../model/text.ts";
import { describeStep } from "../failures.ts";
import { viewOf } from "../games/index.ts";
import type { HeardStep } from "../games/view.ts";
import { abridged, sentenceLine } from "../sentences.ts";
import type { Passage } from "../spec/passages.ts";
import { describeConfirmation, nameVersions } from "../versioned-cases.ts";
import { type Colours, indent } from "./style.ts";

const WIDTH = 100;
const MOST_SENTENCES = 24;

export function clauseLines({ id, kind, testable, versions, statement, note }: Clause, colours: Colours): string[] {
  const traits = [kind, versions && `in ${versions.join(" and ")} only`, !testable && "which no case can test"];
  const heading = `${colours.bold(printable(id))} (${traits.filter(Boolean).join(", ")})`;
  return [heading, ...indent([statement, ...(note ? [note] : [])].map(printable))];
}

export function passageLines(passage: Pick<Passage, "place" | "lines"> | undefined, colours: Colours): string[] {
  if (!passage) return [];
  const wrapped = passage.lines.flatMap(
    (line) => line.match(new RegExp(`(?:^ *)?\\S.{0,${WIDTH}}(?=\\s|$)|\\S+`, "g")) ?? [],
  );
  return [
    colours.dim(printable(`From the spec, ${passage.place}:`)),
    ...wrapped.map((line) => `${colours.dim("│")} ${printable(line)}`),
  ];
}

export function titleLine({ id, title }: Case): string {
  return printable(title ? `${id}: ${title}` : id);
}

/** A case step by step, in those of its versions that play `alike`. `heard` are the reference's. */
export function caseLines(
  alike: readonly Case[],
  heard: Iterable<HeardStep>,
  { place, clauses, colours }: { place: string; clauses: readonly Clause[]; colours: Colours },
): string[] {
  const testCase = alike[0] as Case;
  const versions = nameVersions(alike);
  const { id, suite, title, note, covers, contrasts, advisory, setup, moments } = testCase;
  const view = viewOf(suite);
  const about = [
    title,
    ...(note?.split("\n") ?? []),
    place,
    versions !== "" && `in ${versions}`,
    covers.length > 0 && `covers ${covers.join(", ")}`,
    contrasts && `the nearest case without ${contrasts.join(", ")}`,
    testCase.kind !== "recording" && describeConfirmation(alike),
    advisory && "advisory: the original varies here from run to run",
  ].filter((line) => typeof line === "string");
  const steps = Array.from(heard, (played, step) => {
    const { state, error } = played.result;
    const moment = moments[step] ?? {};
    const lines = [
      ...abridged(view.narrate(played), MOST_SENTENCES).map((sentence) => `> ${sentenceLine(sentence, clauses)}`),
      ...(error ? [`error: ${error.code} (${error.message})`] : []),
      ...(state ? view.stateLines(setup, state) : []),
      ...(testCase.kind === "recording" ? [] : expectationLines(moment)),
    ];
    return ["", colours.cyan(printable(describeStep(suite, { step, ...moment }))), ...indent(lines.map(printable))];
  });
  return [colours.bold(printable(id)), ...indent([...about.map(printable), ...steps.flat()])];
}

/** A list of objects is too long to repeat, and the state above draws it. */
function expectationLines({ expect = {} }: Moment): string[] {
  const outcomes = Array.isArray(expect.$oneOf) ? `one of ${expect.$oneOf.length} outcomes` : undefined;
  const fields = Object.entries(expect).map(([field, value]) =>
    field === "objects" ? "this board" : `${field} ${clip(JSON.stringify(value), 200)}`,
  );
  return fields.length > 0 ? [`expects ${outcomes ?? fields.join(", ")}`] : [];
}
