import { precompileBundled } from "../harness/cases/bundled.ts";
import { RunError } from "../model/errors.ts";

try {
  await precompileBundled();
} catch (error) {
  if (!(error instanceof RunError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
