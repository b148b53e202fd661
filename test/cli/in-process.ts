import { format } from "node:util";
import { vi } from "vitest";

let last = Promise.resolve();

/** Gives what execa would. A command takes over the folder and the output of this process, so it waits for its turn. */
export function inProcess(folder, argv) {
  const result = last.then(() => runIn(folder, argv));
  last = result.catch(() => {});
  return result;
}

async function runIn(folder, [script, ...words]) {
  const { runCommandLine } = await import("../../harness/commands/program.ts");
  const written = { stdout: "", stderr: "", all: "" };
  const writer = (stream) => (text) => {
    written[stream] += text;
    written.all += text;
    return true;
  };
  const logger =
    (stream) =>
    (...values) =>
      writer(stream)(`${format(...values)}\n`);
  const spies = [
    vi.spyOn(process.stdout, "write").mockImplementation(writer("stdout")),
    vi.spyOn(process.stderr, "write").mockImplementation(writer("stderr")),
    vi.spyOn(console, "log").mockImplementation(logger("stdout")),
    vi.spyOn(console, "error").mockImplementation(logger("stderr")),
  ];
  const [home, argv] = [process.cwd(), process.argv];
  process.chdir(folder);
  process.argv = [process.execPath, script, ...words];
  try {
    await runCommandLine(words);
    const texts = Object.entries(written).map(([stream, text]) => [stream, text.replace(/\n$/, "")]);
    return { ...Object.fromEntries(texts), exitCode: process.exitCode ?? 0 };
  } finally {
    process.chdir(home);
    [process.argv, process.exitCode] = [argv, undefined];
    for (const spy of spies) spy.mockRestore();
  }
}
