import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Results } from "../../../model/results.ts";
import { printable } from "../../../model/text.ts";
import { narrowingArguments } from "../../rerun.ts";
import { commandFor } from "../../shell.ts";
import { CopyButton } from "../parts/copy-button.tsx";

const TypedEngine = createContext<[string, (typed: string) => void]>(["", () => {}]);

/** Holds what the reader types for their engine, for every command below it. It may hold secrets, so it is never stored. */
export function EngineMemory({ children }: { children: ComponentChildren }): VNode {
  return <TypedEngine.Provider value={useState("")}>{children}</TypedEngine.Provider>;
}

/** `ruleproof` with these words, on the engine of the run. Without one it would run the reference, and pass. */
export function RerunCommand({ words, results }: { words: readonly string[]; results: Results }): VNode {
  const [typed, type] = useContext(TypedEngine);
  const isReference = results.engine.name === "ruleproof reference";
  const given = typed.trim();
  // The reader may be on another system than the run was.
  const shell = globalThis.window?.navigator.userAgent.includes("Windows") ? "powershell" : "posix";
  const start = printable(commandFor(shell, ["ruleproof", ...words, ...narrowingArguments(results.selection)]));
  const engine = given.startsWith("--") ? given : given && commandFor(shell, ["--adapter", given]);
  const command = `${start} ${engine}`.trim();
  const isWhole = engine !== "" || isReference;
  return (
    <>
      <label class="row live engine">
        Your adapter's command
        <input
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          placeholder="Type it once: python3 adapter.py, or --module engine.js"
          value={typed}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </label>
      <div class="command">
        <pre>
          {command}
          {!isWhole && (
            <>
              {" --adapter "}
              <var>your adapter's command</var>
            </>
          )}
        </pre>
        {isWhole && <CopyButton label="Copy" text={command} />}
      </div>
    </>
  );
}
