import {
  Composer,
  type CST,
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type Node,
  Parser,
  type YAMLError,
} from "yaml";
import { FileError, type Mistake, messageOf } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { readText } from "./read.ts";

export type Path = readonly PropertyKey[];

const SYNTAX_FIXES: Partial<Record<YAMLError["code"], string>> = {
  TAB_AS_INDENT: "indent with spaces",
  DUPLICATE_KEY: "keep one of the two",
  BLOCK_AS_IMPLICIT_KEY: 'put quotes around text that holds ": "',
  BAD_INDENT: "line this up with the lines that it belongs with",
};

/** Slips that look right on the screen, which the parser's own message would not lead anyone to. */
const PASTED_TEXT_FIXES: readonly [sign: RegExp, fix: string][] = [
  [/^[\s\w-]*:?[\u00a0\u3000]/, "this line has a no-break or full-width space; type a plain one"],
  [/^[\s\w-]*：/, "this line has a full-width colon; type a plain one"],
  [/^```/, "remove the Markdown fence"],
];

/** A parsed YAML file that remembers where each value stands. */
export class YamlFile {
  readonly file: string;
  readonly text: string;
  readonly document: Document;
  readonly value: unknown;
  readonly #lines = new LineCounter();

  constructor(file: string, text: string = readText(file)) {
    this.file = file;
    // YAML takes a lone CR for a line break, but the parser does not.
    this.text = text.replace(/\r(?!\n)/g, "\n");
    this.document = this.#parse();
    this.value = this.#expand();
  }

  /** The node at a path, or undefined where the path leads nowhere. */
  nodeAt(path: Path): Node | undefined {
    const trail = this.#trail(path);
    return trail.length === path.length ? (trail.at(-1)?.value ?? this.document.contents ?? undefined) : undefined;
  }

  /** The line of the deepest key or item on the path that the file has. */
  lineOf(path: Path): number {
    return this.#lineAt(this.#trail(path).at(-1)?.offset ?? this.document.contents?.range?.[0] ?? 0);
  }

  mistake(path: Path, problem: string, fix: string): Mistake {
    return { file: this.file, line: this.lineOf(path), problem, fix };
  }

  #trail(path: Path): { offset: number; value: Node | undefined }[] {
    const trail: { offset: number; value: Node | undefined }[] = [];
    let node: unknown = this.document.contents;
    for (const key of path) {
      const pair = isMap(node)
        ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === key)
        : undefined;
      const item = isSeq(node) ? node.items[Number(key)] : undefined;
      const start = pair?.key ?? item;
      if (!isNode(start)) break;
      node = pair ? pair.value : item;
      trail.push({ offset: start.range?.[0] ?? 0, value: isNode(node) ? node : undefined });
    }
    return trail;
  }

  #lineAt(offset: number): number {
    return this.#lines.linePos(offset).line;
  }

  #fail(offset: number, problem: string, fix: string): never {
    throw new FileError([{ file: this.file, line: this.#lineAt(offset), problem, fix }]);
  }

  #parse(): Document {
    const [document, second] = new Composer({ merge: true, logLevel: "error" }).compose(
      this.#tokens(),
      true,
      this.text.length,
    );
    if (second || !document)
      this.#fail(second?.range[0] ?? 0, "a second YAML document starts here", "give it a file of its own");
    const faults = [...document.errors, ...document.warnings].sort((a, b) => a.pos[0] - b.pos[0]);
    if (faults.length === 0) return document;
    // One slip in YAML sets off many errors, of which only the first points at it.
    const causes = faults.filter(({ code }, index) => index === 0 || code === "DUPLICATE_KEY");
    throw new FileError(
      causes.map(({ code, pos, message }) => ({
        file: this.file,
        line: this.#lineAt(pos[0]),
        problem: `this is not valid YAML: ${message}`,
        fix: this.#syntaxFix(code, pos[0]),
      })),
    );
  }

  #syntaxFix(code: YAMLError["code"], offset: number): string {
    const line = this.text.slice(this.text.lastIndexOf("\n", offset) + 1).split("\n", 1)[0] ?? "";
    const pasted = PASTED_TEXT_FIXES.find(([sign]) => sign.test(line))?.[1];
    return pasted ?? SYNTAX_FIXES[code] ?? "check the indentation, quotes and brackets here and just above";
  }

  /** Parses piece by piece, so that a file past a limit is refused where it passes it. */
  *#tokens(): Generator<CST.Token> {
    const parser = new Parser(this.#lines.addNewLine);
    this.#lines.addNewLine(0);
    let aliases = 0;
    for (const lexeme of new Lexer().lex(this.text)) {
      yield* parser.next(lexeme);
      if (parser.stack.length > LIMITS.nesting) {
        this.#fail(parser.offset, `it nests deeper than ${LIMITS.nesting} levels, the limit`, "flatten it");
      }
      if (lexeme.startsWith("*") && ++aliases > LIMITS.aliases) {
        this.#fail(parser.offset, `it has over ${LIMITS.aliases} aliases, the limit`, "split the file");
      }
    }
    yield* parser.end();
  }

  #expand(): unknown {
    this.#weigh(this.document.contents, new Map());
    try {
      return this.document.toJS({ maxAliasCount: -1 });
    } catch (error) {
      return this.#fail(0, messageOf(error), "let each << merge a map");
    }
  }

  /** The size of a node with its aliases written out. Refuses a node that would be too large, too deep or endless. */
  #weigh(node: unknown, anchors: Map<string, Weight | undefined>): Weight {
    if (!isNode(node)) return { values: 1, depth: 0 };
    const offset = node.range?.[0] ?? 0;
    if (isAlias(node)) {
      const problem = `the alias *${node.source} has no finished anchor before it`;
      return (
        anchors.get(node.source) ?? this.#fail(offset, problem, `define &${node.source} above, outside this value`)
      );
    }
    if (node.anchor) anchors.set(node.anchor, undefined);
    const children = isMap(node) ? node.items.flatMap(({ key, value }) => [key, value]) : isSeq(node) ? node.items : [];
    const weight = {
      values: 1 + (isScalar(node) ? Math.floor(String(node.value).length / TEXT_PER_VALUE) : 0),
      depth: 0,
    };
    for (const child of children) {
      const { values, depth } = this.#weigh(child, anchors);
      weight.values += values;
      weight.depth = Math.max(weight.depth, depth + 1);
    }
    if (weight.values > LIMITS.values || weight.depth > LIMITS.nesting) {
      const problem = `its aliases expand past the limits of ${LIMITS.values} values and ${LIMITS.nesting} levels`;
      this.#fail(offset, problem, "use fewer aliases within aliases");
    }
    if (node.anchor) anchors.set(node.anchor, weight);
    return weight;
  }
}

interface Weight {
  values: number;
  depth: number;
}

/** A long text counts as many values, so that aliases cannot multiply it for free. */
const TEXT_PER_VALUE = 8;
