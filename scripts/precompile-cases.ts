import { precompileCases } from "../harness/cases/bundled.ts";
import { precompileRecordings } from "../harness/cases/bundled-recordings.ts";
import { RunError } from "../model/errors.ts";

try {
  await precompileCases();
  await precompileRecordings();
} catch (error) {
  if (!(error instanceof RunError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
