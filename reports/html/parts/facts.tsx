import type { VNode } from "preact";
import type { Fields } from "../../../model/fields.ts";
import { describeValue, touches } from "../patterns.ts";

interface FactsProps {
  fields: Fields;
  /** What comes before a field's name in its path, such as `table.`. */
  prefix?: string;
  /** The paths to mark as differing. */
  paths?: readonly string[];
}

const MOST_FACTS = 60;

/** Named values, side by side. */
export function Facts({ fields, prefix = "", paths }: FactsProps): VNode | null {
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined);
  if (entries.length === 0) return null;
  return (
    <ul class="facts">
      {entries.slice(0, MOST_FACTS).map(([name, value]) => (
        <li key={name} class={touches(paths, prefix + name) ? "differs" : undefined}>
          <span>{describeValue(name)}</span> <b>{describeValue(value)}</b>
        </li>
      ))}
      {entries.length > MOST_FACTS && <li>and {entries.length - MOST_FACTS} more</li>}
    </ul>
  );
}
