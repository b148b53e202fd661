import { printable } from "./text.ts";

/** The run cannot be done, for a reason that the user can mend. The message is safe to print. */
export class RunError extends Error {
  readonly problem: string;
  readonly fix: string | undefined;
  readonly details: readonly string[];

  constructor(problem: string, fix?: string, details: readonly string[] = []) {
    super(
      [problem, ...details.map((line) => `  ${line}`), ...(fix ? [`  fix: ${fix}`] : [])].map(printable).join("\n"),
    );
    this.name = "RunError";
    [this.problem, this.fix, this.details] = [problem, fix, details];
  }
}

export interface Mistake {
  file: string;
  line: number;
  problem: string;
  fix: string;
}

export function describeMistake({ file, line, problem, fix }: Mistake): string {
  return `${printable(`${file}:${line}: ${problem}`)}\n  fix: ${printable(fix)}`;
}

const MISTAKES_SHOWN = 200;

/** Everything that is wrong with some files, so that one round of edits mends it all. Its `problem` is the first. */
export class FileError extends RunError {
  readonly mistakes: readonly Mistake[];

  constructor(mistakes: readonly Mistake[]) {
    const [first] = mistakes;
    super(first ? `${first.file}:${first.line}: ${first.problem}` : "", first?.fix);
    const more = mistakes.length > MISTAKES_SHOWN ? [`and ${mistakes.length - MISTAKES_SHOWN} more`] : [];
    this.message = [...mistakes.slice(0, MISTAKES_SHOWN).map(describeMistake), ...more].join("\n");
    this.name = "FileError";
    this.mistakes = mistakes;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
