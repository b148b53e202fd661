import { expect, test } from "vitest";
import { PLAYBACK_ALLOWANCE, playbackRationer } from "../../model/playbacks.ts";
import { reportPage } from "../../reports/html/page.tsx";
import { caseResult, resultsOf } from "./fixtures.ts";

test("advisory differences neither use up the failures' playbacks nor count as failures", async () => {
  const failure = { step: 0, differences: [], playback: { setup: "x".repeat(PLAYBACK_ALLOWANCE), frames: [] } };
  const cases = [true, true, false, false].map((advisory, index) =>
    caseResult(`c${index}`, "failed", { advisory, failure }),
  );
  const rationed = cases.map(playbackRationer());
  expect(rationed.map((result) => "playback" in result.failure)).toEqual([true, false, true, false]);
  expect(await reportPage(resultsOf(rationed))).toContain("1 of 2 failures can be stepped");
});
