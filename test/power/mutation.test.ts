import { describe, expect, test } from "vitest";
import { describesEvent, onlyReports } from "../../scripts/power/event-code.ts";
import { sourcesAt } from "../../scripts/power/sources.ts";

const name = (text) => ({ type: "Identifier", name: text });
const member = (object, property) => ({ type: "MemberExpression", object, property: name(property) });
const call = (callee) => ({ type: "ExpressionStatement", expression: { type: "CallExpression", callee } });
const block = (...body) => ({ type: "BlockStatement", body });
const branch = (test, consequent, alternate) => ({ type: "IfStatement", test, consequent, alternate });

const listener = member(name("world"), "events");
const emit = call(member(listener, "emit"));
const act = call(name("destroy"));

describe("mutation", () => {
  test.each([
    ["an event", emit],
    ["a call of a reporter", call(name("reportFall"))],
    ["a branch of events", branch(name("safe"), block(emit, emit), emit)],
    ["what runs only for a listener", branch(listener, block(act))],
  ])("leaves out %s", (_, node) => expect(onlyReports(node)).toBe(true));

  test.each([
    ["any other call", act],
    ["a branch that also acts", branch(name("safe"), block(emit, act))],
    ["a branch whose other arm acts", branch(listener, emit, act)],
  ])("keeps %s", (_, node) => expect(onlyReports(node)).toBe(false));

  test("leaves out a clause id and the literals after it, but not a switch's", () => {
    const args = ["destroyed", "baba.level.hot", "melt"].map((value) => ({ type: "StringLiteral", value }));
    const ignoredIn = (callee) => args.map((arg) => describesEvent(arg, { callee: name(callee), arguments: args }));
    expect(ignoredIn("doom")).toEqual([false, true, true]);
    expect(ignoredIn("given")).toEqual([false, false, false]);
  });

  test("takes a folder, a file or some lines, and refuses a path with nothing to mutate", () => {
    expect(sourcesAt("baba", "effects/")).toEqual(sourcesAt("baba", "./reference/baba/effects"));
    expect(sourcesAt("baba", "effects")).toContain("reference/baba/effects/goals.ts");
    expect(sourcesAt("baba", "effects/goals.ts:3-9")).toEqual(["reference/baba/effects/goals.ts:3-9"]);
    expect(() => sourcesAt("baba", "effec")).toThrow("holds no source");
  });
});
