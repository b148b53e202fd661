/** The command line from its compiled modules, whose lines c8 can map to the sources. The built command is a bundle. */

import { runCommandLine } from "../../harness/commands/program.ts";

await runCommandLine(process.argv.slice(2));
