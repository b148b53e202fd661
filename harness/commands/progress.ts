export interface Progress {
  /** `done` runs from 0 to 1. */
  update(done: number, note: string): void;
  /** Takes the bar away while something is printed. */
  pause(print: () => void): void;
  stop(): void;
}

const STEPS = 1000;

/** A bar on a terminal, and in a pipe a line on stderr every so many milliseconds, by default never. */
export async function startProgress(lineEvery: number = Number.POSITIVE_INFINITY): Promise<Progress> {
  if (!process.stdout.isTTY || !process.stderr.isTTY) return inLines(lineEvery);
  const { SingleBar, Presets } = await import("cli-progress");
  // Leaving the cursor and line wrapping alone means that Ctrl-C has nothing to restore.
  const bar = new SingleBar(
    { format: "{bar} {percentage}%  {note}", clearOnComplete: true, linewrap: true, gracefulExit: false },
    Presets.shades_classic,
  );
  let shown = { steps: 0, note: "" };
  bar.start(STEPS, shown.steps, shown);
  return {
    update(done, note) {
      shown = { steps: Math.floor(done * STEPS), note };
      bar.update(shown.steps, shown);
    },
    pause(print) {
      bar.stop();
      print();
      bar.start(STEPS, shown.steps, shown);
    },
    stop: () => bar.stop(),
  };
}

function inLines(every: number): Progress {
  let last = performance.now();
  const update = (done: number, note: string): void => {
    if (performance.now() - last < every) return;
    last = performance.now();
    console.error(`${Math.floor(done * 100)}%  ${note}`);
  };
  return { update, pause: (print) => print(), stop: () => {} };
}
