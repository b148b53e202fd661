import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../../../model/errors.ts";
import { openLevel } from "./open-level.ts";
import type { SketchInAddress } from "./use-sketch.ts";

/** Opens a level whose files are chosen here, or dropped anywhere on the page. */
export function LevelPicker({ sketch, open }: Pick<SketchInAddress, "sketch" | "open">): VNode {
  const [problem, setProblem] = useState("");
  const unused = useRef<File[]>([]);
  const picker = useRef<HTMLLabelElement>(null);
  useEffect(() => setProblem(""), [sketch]);
  const take = async (files: FileList | null | undefined): Promise<void> => {
    if (!files?.length) return;
    unused.current = [...unused.current, ...files];
    try {
      const level = await openLevel(unused.current, sketch.versions);
      unused.current = [];
      open(level.sketch, level.notices);
    } catch (error) {
      setProblem(messageOf(error).replace(/\n +fix:/g, ". Fix:"));
    }
    // The level, or what is wrong with it, is shown here, and the files may have been dropped far down the page.
    requestAnimationFrame(() => picker.current?.scrollIntoView());
  };
  useEffect(() => {
    // Left to itself, the browser would leave the page to show a dropped file.
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") take(event.dataTransfer.files);
    };
    const listening = new AbortController();
    for (const type of ["dragover", "drop"] as const) addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  });
  return (
    <>
      <label ref={picker} class="button level-picker">
        Open a level
        <input
          class="unseen"
          type="file"
          multiple
          onChange={({ currentTarget }) => {
            take(currentTarget.files);
            currentTarget.value = "";
          }}
        />
      </label>
      <span class="quiet">Choose or drop its .l and .ld files.</span>
      {problem && (
        <p class="refusal" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
