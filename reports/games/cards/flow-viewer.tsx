import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { FlowGraph } from "./flow-graph.tsx";
import type { FlowPath } from "./flow-path.ts";
import { flowsOf } from "./flows.ts";

/** One of a rule's flows: the one that `path` ends in, until the reader chooses another. */
export function FlowViewer({ design, path }: { design: unknown; path: FlowPath }): VNode {
  const flows = useMemo(() => flowsOf(design), [design]);
  const [choice, choose] = useState<{ path: FlowPath; name: string }>();
  const name = (choice?.path === path ? choice.name : path.flow) ?? [...flows.keys()][0] ?? "";
  const flow = flows.get(name);
  return (
    <div class="stack flows">
      <label class="row flow-choice">
        <span class="eyebrow">The rule's flows</span>
        <select
          autocomplete="off"
          value={name}
          hidden={!flow}
          onChange={(event) => choose({ path, name: event.currentTarget.value })}
        >
          {[...flows.keys()].map((option) => (
            <option key={option} value={option}>
              {option}
              {path.marks.has(option) && " (in this step)"}
            </option>
          ))}
        </select>
      </label>
      {flow ? (
        <FlowGraph name={name} flow={flow} marks={path.marks.get(name)} />
      ) : (
        <p class="quiet">This rule has none.</p>
      )}
      <RuleJson design={design} />
    </div>
  );
}

function RuleJson({ design }: { design: unknown }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <details class="rule-json" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary class="quiet">The rule as JSON</summary>
      {open && <pre>{JSON.stringify(design, null, 2)}</pre>}
    </details>
  );
}
