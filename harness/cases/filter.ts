import type { Case } from "../../model/case.ts";
import { writtenIdOf } from "../../model/versions.ts";

export type Filter = (testCase: Pick<Case, "id" | "kind" | "version" | "covers">) => boolean;

/** A filter matches a case's id, with or without its version, or a clause that it covers. Its `*` crosses slashes. */
export async function filterOf(filters: readonly string[]): Promise<Filter> {
  if (filters.length === 0) return () => true;
  const { default: picomatch } = await import("picomatch");
  const flat = (name: string): string => name.replaceAll("/", "\u2215");
  const isMatch = picomatch(filters.map(flat), { dot: true, nocase: true, nonegate: true });
  return (testCase) => [testCase.id, writtenIdOf(testCase), ...testCase.covers].some((name) => isMatch(flat(name)));
}
