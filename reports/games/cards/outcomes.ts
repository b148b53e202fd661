import type { Outcomes } from "../../../model/cards/playtest.ts";
import { indent } from "../../terminal/style.ts";

export interface Share {
  label: string;
  count: number;
  /** A seat's number for its wins. */
  kind: number | "draw" | "unfinished";
}

/** Each seat and the draws, and whatever else happened. */
export function sharesOf({ wins, draws, stuck, endless, failed }: Outcomes): Share[] {
  const unfinished = Object.entries({ stuck, "never end": endless, fail: failed }).filter(([, count]) => count > 0);
  return [
    ...wins.map((count, seat) => ({ label: `seat ${seat} wins`, count, kind: seat })),
    { label: "drawn", count: draws, kind: "draw" },
    ...unfinished.map(([label, count]): Share => ({ label, count, kind: "unfinished" })),
  ];
}

/** Only all is 100% and only none is 0%. */
export function percentage(count: number, total: number): string {
  const share = Math.round((100 * count) / total);
  return `${count === 0 || count === total ? share : Math.min(99, Math.max(1, share))}%`;
}

export function describeDeckOrder(properties: readonly string[]): string {
  return `the deck sorted by ${properties.join(", then ")}`;
}

export function outcomesHeading({ games, deckOrder }: Outcomes): string {
  return `${games} ${games === 1 ? "game" : "games"}${deckOrder.length > 1 ? ` with ${describeDeckOrder(deckOrder)}` : ""}`;
}

export function outcomeLines(all: readonly Outcomes[]): string[] {
  return all.flatMap((outcomes) => {
    const shares = sharesOf(outcomes).map(({ label, count }) => `${label} ${percentage(count, outcomes.games)}`);
    return [`${outcomesHeading(outcomes)}:`, ...indent([shares.join(", ")])];
  });
}
