/** Commands that the reader can paste. */

import { join as posixJoin } from "shlex";

export type Shell = "posix" | "cmd" | "powershell";

/** The shell that started a program. Git Bash and its kin set SHELL or MSYSTEM, and only cmd sets PROMPT. */
export function shellOf(platform: string, env: Record<string, string | undefined>): Shell {
  if (platform !== "win32" || env.MSYSTEM || env.SHELL) return "posix";
  return env.PROMPT === undefined ? "powershell" : "cmd";
}

/** npm starts a program through cmd even from PowerShell, so a word is written for both wherever it can be. */
export function commandFor(shell: Shell, words: readonly string[]): string {
  if (shell === "posix") return posixJoin([...words]);
  const line = words.map((word) => forBoth(word) ?? (shell === "cmd" ? forCmd(word) : forPowerShell(word))).join(" ");
  return shell === "powershell" && /^["']/.test(line) ? `& ${line}` : line;
}

/** PowerShell swallows a bare `--`, and splits a bare option at its dot or colon. */
function forBoth(word: string): string | undefined {
  if (/^(?:--?\w[\w-]*|[\w./\\][\w./\\:@+-]*)$/.test(word)) return word;
  return /["“”„$`%!]|\\$/.test(word) ? undefined : `"${word}"`;
}

/** A doubled quote stands for a quote, and keeps cmd within the string. It expands `%` even there. */
function forCmd(word: string): string {
  const quoted = (part: string): string => `"${part.replace(/(\\*)("|$)/g, "$1$1$2$2")}"`;
  return word
    .split("%")
    .map((part) => part && quoted(part))
    .join("^%");
}

function forPowerShell(word: string): string {
  return `'${word.replace(/['‘’‚‛]/g, "$&$&")}'`;
}

/** A path as an argument, which must not be taken for an option. */
export function pathArgument(file: string): string {
  return file.startsWith("-") ? `./${file}` : file;
}
