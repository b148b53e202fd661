import type { VNode } from "preact";

export interface Share {
  tone: "passed" | "failed" | "skipped";
  count: number;
}

/** A bar out of `total`. Its figures always stand beside it, so it is hidden from screen readers. */
export function Bar({ shares, total }: { shares: readonly Share[]; total: number }): VNode {
  return (
    <span class="bar" aria-hidden="true">
      {shares
        .filter(({ count }) => count > 0)
        .map(({ tone, count }) => (
          <span key={tone} class={tone} style={{ width: `${((100 * count) / total).toFixed(2)}%` }} />
        ))}
    </span>
  );
}
