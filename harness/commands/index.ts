import type { Command } from "commander";
import { exportCommand } from "./export.ts";
import { listCommand } from "./list.ts";
import { reportCommand } from "./report.ts";
import { runCommand } from "./run.ts";
import { serveCommand } from "./serve.ts";
import { validateCommand } from "./validate.ts";

/** In the order of the help. Every start loads all of these files, so each imports what is heavy only when it runs. */
export const COMMANDS: readonly Command[] = [
  runCommand,
  // For adapters
  serveCommand,
  // For cases
  listCommand,
  validateCommand,
  exportCommand,
  // For results
  reportCommand,
];
