import { visit } from "jsonc-parser";

export type JsonPath = readonly (string | number)[];

interface Place {
  line: number;
  inner?: Map<string | number, Place>;
}

/** Where each key and item stands in a text that `readJson` has accepted. */
export class JsonPlaces {
  /** The keys that come a second time in their object. */
  readonly repeated: JsonPath[] = [];
  readonly #root: Place = { line: 1 };

  constructor(text: string) {
    const open: { place: Place; isList: boolean }[] = [];
    let latest = this.#root;
    const add = (key: string | number, line: number): void => {
      const { place } = open.at(-1) as { place: Place };
      latest = { line: line + 1 };
      place.inner ??= new Map();
      place.inner.set(key, latest);
    };
    const addItem = (line: number): void => {
      const outer = open.at(-1);
      if (outer?.isList) add(outer.place.inner?.size ?? 0, line);
    };
    const enter = (isList: boolean, line: number): void => {
      addItem(line);
      open.push({ place: latest, isList });
    };
    visit(text, {
      onObjectBegin: (_offset, _length, line) => enter(false, line),
      onArrayBegin: (_offset, _length, line) => enter(true, line),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onLiteralValue: (_value, _offset, _length, line) => addItem(line),
      onObjectProperty: (key, _offset, _length, line, _character, pathTo) => {
        if (open.at(-1)?.place.inner?.has(key)) this.repeated.push([...pathTo(), key]);
        add(key, line);
      },
    });
  }

  /** The line of the deepest key or item on the path that the text has. */
  lineOf(path: JsonPath): number {
    let place = this.#root;
    for (const key of path) {
      const inner = place.inner?.get(key);
      if (!inner) break;
      place = inner;
    }
    return place.line;
  }
}
