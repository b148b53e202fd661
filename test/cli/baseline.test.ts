import { describe, expect, test } from "vitest";
import { PLAYBACK_ALLOWANCE } from "../../model/playbacks.ts";
import { faulty, walkers, workspace } from "./workspace.ts";

const FILES = { "w.yaml": walkers("rock", "baba", "keke") };
const HOLD = ["run", "w.yaml", "--baseline", "known.yaml"];
const UPDATE = [...HOLD, "--update-baseline"];

async function withBaseline(fault, suites?) {
  const space = workspace(FILES);
  expect((await space.ruleproof(UPDATE, faulty(fault, suites))).exitCode).toBe(0);
  return space;
}

describe("holding a run to a baseline", () => {
  test.each(["crash@keke", "unsupported@keke"])("%s, unchanged, exits 0", async (fault) => {
    const { ruleproof } = await withBaseline(fault);
    const { exitCode, stdout } = await ruleproof(HOLD, faulty(fault));
    expect(stdout).toContain("Matches the baseline");
    expect(exitCode).toBe(0);
  });

  test.each([
    ["none", "idle@keke", "New failures", "keke: was passing, now failed at step 1"],
    ["unsupported@keke", "idle@keke", "New failures", "was skipped, now failed"],
    ["idle@keke", "shifted@keke", "got worse", "was failed at step 1, now failed at the start"],
    ["none", "unsupported@keke", "Newly skipped", "was passing, now skipped"],
    ["idle@keke", "unsupported@keke", "Newly skipped", "now skipped"],
  ])("%s, then %s: %s", async (before, after, heading, change) => {
    const { ruleproof } = await withBaseline(before);
    const { exitCode, stdout } = await ruleproof(HOLD, faulty(after));
    for (const told of [heading, change, "--update-baseline"]) expect(stdout).toContain(told);
    expect(exitCode).toBe(1);
  });

  test("after the cases change, new cases, regressions and lost ids are told apart", async () => {
    const { ruleproof, write, results } = await withBaseline("idle@keke");
    write("w.yaml", walkers("rock", "baba", "flag"));
    expect((await ruleproof(HOLD, "--out", "out", faulty("idle"))).exitCode).toBe(1);
    const kinds = Object.fromEntries(results().baseline.changes.map(({ id, kind }) => [id, kind]));
    expect(kinds).toEqual({ rock: "regression", baba: "regression", flag: "new-case", keke: "gone" });
  });

  test("an engine cannot pass by dropping a suite", async () => {
    const { ruleproof } = workspace();
    const both = ["run", "baba.yaml", "cards.yaml", "--baseline", "known.yaml"];
    await ruleproof(both, "--update-baseline", faulty("none"));
    const { exitCode, stdout } = await ruleproof(both, faulty("none", { baba: {} }));
    expect(stdout).toContain("no longer names");
    expect(exitCode).toBe(1);
  });

  test("a regression keeps its playback behind more known failures than a run stores", async () => {
    const meadow = (index) => `
  - id: c${index + 100}
    title: Its playback has over 100,000 characters
    board: "baba . ${"grass".repeat(400)}*30\\nBABA IS YOU"
    steps: [{ do: right, expect: { objects: { $includes: [{ name: baba, x: 1, y: 0 }] } } }]`;
    const cases = Array.from({ length: PLAYBACK_ALLOWANCE / 100_000 + 2 }, (_, index) => meadow(index));
    const { ruleproof, read, write, results } = workspace({ "m.yaml": `suite: baba\ncases:${cases.join("")}` });
    const all = ["run", "m.yaml", "--baseline", "known.json"];
    await ruleproof(all, "--update-baseline", faulty("idle"));
    const known = JSON.parse(read("known.json"));
    const [regressed, lastKnown] = [known.cases.pop(), known.cases.pop()];
    write("known.json", JSON.stringify({ ...known, cases: [...known.cases, lastKnown] }));
    await ruleproof(all, "--out", "out", faulty("idle"));
    const hasPlayback = ({ id }) => "playback" in results().cases.find((result) => result.id === id).failure;
    expect([regressed, lastKnown].map(hasPlayback)).toEqual([true, false]);
  });

  test("a known fault in facings does not hide a new one in positions", async () => {
    const { ruleproof } = workspace();
    const one = ["run", "--recorded", "--suite", "baba", "--filter", "quirks-0002", "--baseline", "known.yaml"];
    await ruleproof(one, "--update-baseline", faulty("face-down"));
    expect((await ruleproof(one, faulty("shifted"))).stdout).toContain("got worse");
  });

  test.each([
    [undefined, "there is no such baseline"],
    ["format: 3\n", "upgrade ruleproof"],
    ["cases: []\n", '"format" is missing'],
  ])("the baseline %j is refused", async (content, told) => {
    const { exitCode, stderr } = await workspace({ ...FILES, ...(content && { "known.yaml": content }) }).ruleproof(
      HOLD,
    );
    expect(stderr).toContain(told);
    expect(exitCode).toBe(2);
  });
});

describe("updating a baseline", () => {
  test("sorts it, and keeps reasons and comments", async () => {
    const { ruleproof, read, write } = await withBaseline("idle@keke");
    write(
      "known.yaml",
      read("known.yaml").replace("  - id: keke\n", "  # see the tracker\n  - id: keke\n    reason: too shy\n"),
    );
    await ruleproof(UPDATE, faulty("shifted"));
    expect(read("known.yaml").match(/(?<=id: )\w+/g)).toEqual(["baba", "keke", "rock"]);
    expect(read("known.yaml")).toMatch(/# see the tracker\n {2}- id: keke\n {4}reason: too shy\n[^-]*step: 0/);
  });

  test.each([
    [["--filter", "baba"]],
    [["--shard", "1/2", "--filter", "{rock,baba}"]],
    [["--kind", "rule", "--filter", "rock"]],
  ])("%j neither trips over nor erases what it did not run", async (part) => {
    const { ruleproof, read } = await withBaseline("idle@keke");
    const before = read("known.yaml");
    expect((await ruleproof(HOLD, part, faulty("none"))).exitCode).toBe(0);
    await ruleproof(UPDATE, part, faulty("none"));
    expect(read("known.yaml")).toBe(before);
  });

  test("a run of other files leaves these entries alone", async () => {
    const { ruleproof, read } = await withBaseline("idle@keke");
    expect((await ruleproof("run", "baba.yaml", "--baseline", "known.yaml")).exitCode).toBe(0);
    await ruleproof("run", "baba.yaml", "--baseline", "known.yaml", "--update-baseline");
    expect(read("known.yaml")).toContain("id: keke");
  });

  test("a run that exits 2 writes nothing", async () => {
    const { ruleproof, has } = workspace(FILES);
    expect((await ruleproof(UPDATE, faulty("unsupported"))).exitCode).toBe(2);
    expect(has("known.yaml")).toBe(false);
  });

  test("a file that is no baseline is not overwritten", async () => {
    const { ruleproof, read } = workspace(FILES);
    expect((await ruleproof("run", "w.yaml", "--baseline", "w.yaml", "--update-baseline")).exitCode).toBe(2);
    expect(read("w.yaml")).toBe(FILES["w.yaml"]);
  });

  test("a .json baseline is JSON", async () => {
    const { ruleproof, read } = workspace(FILES);
    await ruleproof("run", "w.yaml", "--baseline", "known.json", "--update-baseline", faulty("idle@keke"));
    expect(JSON.parse(read("known.json"))).toMatchObject({
      format: 2,
      cases: [{ id: "keke", status: "failed", step: 1 }],
    });
    expect((await ruleproof("run", "w.yaml", "--baseline", "known.json", faulty("idle@keke"))).exitCode).toBe(0);
  });
});

test("a filtered update of a changed suite does not turn its other new cases into regressions", async () => {
  const { ruleproof, write } = await withBaseline("idle@flag");
  write("w.yaml", walkers("rock", "baba", "keke", "flag"));
  await ruleproof(UPDATE, "--filter", "rock", faulty("idle@flag"));
  expect((await ruleproof(HOLD, faulty("idle@flag"))).stdout).toContain("New cases that do not pass (1)");
});

test("a baseline that is not UTF-8 is refused, so that no update spoils its reasons", async () => {
  const { ruleproof, read, write } = await withBaseline("idle@keke");
  write("known.yaml", Buffer.from(read("known.yaml").replace("step: 1", "step: 1\n    reason: caf\u00e9"), "latin1"));
  expect((await ruleproof(UPDATE, faulty("none"))).stderr).toContain("UTF-8");
});
