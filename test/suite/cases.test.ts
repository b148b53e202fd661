import { referenceEngine } from "../../harness/index.ts";
import { testConformance } from "../../harness/vitest.ts";

await testConformance({ engine: referenceEngine(), advisory: true });
