import type { VNode } from "preact";
import { useState } from "preact/hooks";

export function CopyButton({ label, text }: { label: string; text: string }): VNode {
  const [outcome, setOutcome] = useState({ text: "", label });
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, label: "Copied" });
    } catch {
      // Browsers keep the clipboard from pages served over plain HTTP.
      setOutcome({ text, label: "Select it to copy" });
    }
  };
  return (
    <button type="button" aria-live="polite" onClick={copy}>
      {outcome.text === text ? outcome.label : label}
    </button>
  );
}
