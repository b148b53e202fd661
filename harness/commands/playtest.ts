import { basename, extname, join } from "node:path";
import { Command, Option } from "commander";
import { RunError } from "../../model/errors.ts";
import { playtestVerdict } from "../../model/playtest.ts";
import { suiteNamed } from "../../model/suites.ts";
import { GENERATED_MARK, printable } from "../../model/text.ts";
import { versionsOf } from "../../model/versions.ts";
import { playtestLines } from "../../reports/playtest/terminal.ts";
import { coloursFor } from "../../reports/terminal/style.ts";
import { checkGenerated, removeGenerated, writeGenerated } from "../files/generated.ts";
import { playtestingOf } from "../suites/index.ts";
import type { Playtested } from "../suites/playtesting.ts";
import { usesColour } from "./console.ts";
import { listOf, oneOf, wholeNumber } from "./options.ts";
import { startProgress } from "./progress.ts";

interface FileKind {
  suite: string;
  what: string;
  extensions: string[];
  options: Option[];
}

const KINDS: readonly FileKind[] = [
  {
    suite: "cards",
    what: "a card rule",
    extensions: [".json"],
    options: [
      new Option("--players <n>", "seats to fill (default: the file's count, or 2)").argParser(wholeNumber(1, 255)),
      new Option("--games <n>", "games to play (default: 1000)").argParser(wholeNumber(1, 1_000_000)),
      new Option("--seed <n>", "the same seed gives the same games (default: 1)").argParser(
        wholeNumber(0, 2 ** 31 - 1),
      ),
    ],
  },
  {
    suite: "baba",
    what: "a Baba level",
    extensions: [".l", ".ld"],
    options: [
      new Option("--moves <list>", "a solution: words (right,up), letters (RRUL), or a file of either"),
      new Option("--versions <list>", "448, 480 or 448,480 (default: all that can play it)").argParser(
        listOf(oneOf(versionsOf(suiteNamed("baba")))),
      ),
      new Option("--positions <n>", "without moves, the positions to search for a solution (default: 5000)")
        .argParser(wholeNumber(1, 1_000_000))
        .conflicts("moves"),
    ],
  },
];
const TAKES = KINDS.map(({ what, extensions }) => `${what} (${extensions[0]})`).join(" or ");

const PAGE = "playtest.html";
const CASES = "defects.yaml";

export const playtestCommand: Command = new Command("playtest")
  .description("find the defects in a file of your own, on the reference engine")
  .argument("<file>", TAKES)
  .option("--out <dir>", `write ${PAGE} there, and each defect's game as a case in ${CASES}`)
  .option("--json", "print the findings as JSON")
  .option("--time <seconds>", "play for at most this long (default: 30)", wholeNumber(1))
  .addHelpText("after", "\nExit codes: 0, no defect was found; 1, a defect was; 2, the file could not be tested.")
  .action(playtest);
for (const { what, options } of KINDS) {
  for (const option of options) playtestCommand.addOption(option.helpGroup(`For ${what}:`));
}

async function playtest(file: string, { out, json, ...flags }: { out?: string; json?: boolean }): Promise<void> {
  if (out) {
    checkGenerated(out, [PAGE, CASES]);
    // An earlier page must not pass for that of a run that comes to nothing.
    removeGenerated(join(out, PAGE));
  }
  const test = await playtestingOf(kindOf(file, Object.keys(flags)).suite);
  const progress = await startProgress();
  let tested: Playtested;
  try {
    tested = await test(file, { flags, onProgress: progress.update });
  } finally {
    progress.stop();
  }
  const verdict = playtestVerdict(tested.playtest);
  if (json) console.log(JSON.stringify({ ...tested.playtest, verdict }, null, 2));
  else console.log(playtestLines(tested.playtest, tested.lines, coloursFor(usesColour())).join("\n"));
  if (out) await write(out, tested);
  process.exitCode = verdict.exitCode;
}

function kindOf(file: string, given: readonly string[]): FileKind {
  const kind = KINDS.find(({ extensions }) => extensions.includes(extname(file).toLowerCase()));
  if (!kind) throw new RunError(`${file}: playtest does not know this kind of file`, `give ${TAKES}`);
  const stray = given.find(
    (name) => name !== "time" && !kind.options.some((option) => option.attributeName() === name),
  );
  if (stray) throw new RunError(`--${stray} means nothing for ${kind.what}`, "leave it out");
  return kind;
}

async function write(folder: string, { playtest, cases, page }: Playtested): Promise<void> {
  const { caseFileText } = await import("../cases/write.ts");
  const comment = `${GENERATED_MARK} from ${basename(playtest.file)}. The next playtest replaces this file: to keep it, copy it.`;
  const files = new Map([[PAGE, await page()]]);
  if (cases.length > 0) files.set(CASES, caseFileText(playtest.suite, cases, comment));
  writeGenerated(folder, files);
  if (cases.length === 0) removeGenerated(join(folder, CASES));
  const kept = cases.length > 0 ? `; the defects' games are in ${join(folder, CASES)}` : "";
  console.error(printable(`Open ${join(folder, PAGE)}${kept}`));
}
