import type { TurnRecord } from "../board/history.ts";

/** What a listener learns in one action and must hear of in a later one, such as the undo that brings a quirk to light. */
type RecordNote =
  /** Undoing the record leaves the whole level facing the wrong way. */
  | "reversed facing"
  /** An undo wrote hidden state into it, which the game may have thrown away. */
  | "marks of undo"
  /** A direction rule held for the whole level, which faced that way already. */
  | "same facing"
  /** Between it and the record before lies a turn that did not count. */
  | "after uncounted turn"
  /** One such turn might have counted in another build. */
  | "after doubtful turn";

/** Kept beside the history, so that a game is the same whether or not somebody listens. */
const notes = new WeakMap<TurnRecord, Set<RecordNote>>();

export function reportLater(record: TurnRecord, note: RecordNote): void {
  notes.set(record, new Set(notes.get(record)).add(note));
}

export function isNoted(record: TurnRecord | undefined, note: RecordNote): boolean {
  return record !== undefined && notes.get(record)?.has(note) === true;
}
