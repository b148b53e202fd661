export interface Progress {
  /** `done` runs from 0 to 1. */
  update(done: number, note: string): void;
  stop(): void;
}

const STEPS = 1000;

/** A bar on a terminal, and nothing in a pipe. */
export async function startProgress(): Promise<Progress> {
  if (!process.stdout.isTTY || !process.stderr.isTTY) return { update: () => {}, stop: () => {} };
  const { SingleBar, Presets } = await import("cli-progress");
  // Leaving the cursor and line wrapping alone means that Ctrl-C has nothing to restore.
  const bar = new SingleBar(
    { format: "{bar} {percentage}%  {note}", clearOnComplete: true, linewrap: true, gracefulExit: false },
    Presets.shades_classic,
  );
  bar.start(STEPS, 0, { note: "" });
  return { update: (done, note) => bar.update(Math.floor(done * STEPS), { note }), stop: () => bar.stop() };
}
