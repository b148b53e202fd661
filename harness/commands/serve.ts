import { Command } from "commander";
import { referenceEngine } from "../adapters/reference.ts";
import { serve } from "../adapters/serve.ts";

export const serveCommand: Command = new Command("serve")
  .description("run the reference engines as an adapter, on stdin and stdout")
  .action(() => serve(referenceEngine()));
