import type { Command } from "commander";
import { checkAdapterCommand } from "./check-adapter.ts";
import { compareCommand } from "./compare.ts";
import { explainCommand } from "./explain.ts";
import { exportCommand } from "./export.ts";
import { fuzzCommand } from "./fuzz.ts";
import { importCommand } from "./import.ts";
import { initCommand } from "./init.ts";
import { listCommand } from "./list.ts";
import { playtestCommand } from "./playtest.ts";
import { recordCommand } from "./record.ts";
import { reportCommand } from "./report.ts";
import { runCommand } from "./run.ts";
import { serveCommand } from "./serve.ts";
import { siteCommand } from "./site.ts";
import { validateCommand } from "./validate.ts";

/** In the order of the help. Every start loads all of these files, so each imports what is heavy only when it runs. */
export const COMMANDS: readonly Command[] = [
  runCommand,
  fuzzCommand,
  playtestCommand,
  // For adapters
  initCommand,
  checkAdapterCommand,
  serveCommand,
  // For cases
  listCommand,
  explainCommand,
  validateCommand,
  recordCommand,
  importCommand,
  exportCommand,
  // For results
  reportCommand,
  compareCommand,
  siteCommand,
];
