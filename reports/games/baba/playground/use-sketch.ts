import { useEffect, useState } from "preact/hooks";
import { pushAddress, replaceAddress } from "../../../html/parts/address.ts";
import { sketchFromHash, sketchToHash } from "./link.ts";
import { BLANK, type Sketch } from "./sketch.ts";

const SAMPLE: Sketch = {
  ...BLANK,
  board: `BABA  IS    YOU   .     wall  FLAG  IS    WIN
.     .     .     .     wall  .     .     .
baba  .     rock  .     wall  .     flag  .
.     .     .     .     wall  .     .     .
.     WALL  IS    STOP  wall  ROCK  IS    PUSH
.     .     .     .     wall  .     .     .`,
};

interface HeldSketch {
  sketch: Sketch;
  /** What the reader should know of how it was opened. */
  notices: string[];
}

export interface SketchInAddress extends HeldSketch {
  edit(change: Partial<Sketch>): void;
  /** Takes another board. Back returns to this one. */
  open(sketch: Sketch, notices: string[]): void;
  tell(notice: string): void;
}

function linked(): HeldSketch {
  const { sketch = SAMPLE, problem } = sketchFromHash(location.hash) ?? {};
  return { sketch, notices: problem ? [`This link was opened only in part. ${problem}`] : [] };
}

/** The one sketch that the box, the game, the link and the export all show. The address follows it, and it the address. */
export function useSketch(): SketchInAddress {
  const [held, hold] = useState(linked);
  useEffect(() => {
    const follow = (): void => hold(linked());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return {
    ...held,
    edit(change) {
      const sketch = { ...held.sketch, ...change };
      replaceAddress(sketchToHash(sketch));
      hold({ sketch, notices: "board" in change ? [] : held.notices });
    },
    open(sketch, notices) {
      pushAddress(sketchToHash(sketch));
      hold({ sketch, notices });
    },
    tell: (notice) => hold((now) => ({ ...now, notices: [notice] })),
  };
}
