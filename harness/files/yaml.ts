import {
  Composer,
  type CST,
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type Node,
  type Pair,
  Parser,
  visit,
  type YAMLError,
  type YAMLMap,
} from "yaml";
import { FileError, type Mistake, messageOf } from "../../model/errors.ts";
import { fixForPasted } from "./pasted.ts";
import { lineAt, readText } from "./read.ts";
import { checkExpansion, checkProgress, checkText, type Refuse } from "./yaml-limits.ts";

export type Path = readonly PropertyKey[];

const SYNTAX_FIXES: Partial<Record<YAMLError["code"], string>> = {
  TAB_AS_INDENT: "indent with spaces",
  BLOCK_AS_IMPLICIT_KEY: 'put quotes around text that holds ": "',
  BAD_INDENT: "line this up with the lines that it belongs with",
};

/** A parsed YAML file that remembers where each value stands. */
export class YamlFile {
  readonly file: string;
  readonly text: string;
  readonly document: Document;
  readonly value: unknown;
  readonly #lines = new LineCounter();
  readonly #pairs = new WeakMap<YAMLMap, Map<string, Pair>>();

  constructor(file: string, text: string = readText(file)) {
    this.file = file;
    // YAML takes a lone CR for a line break, but the parser does not.
    this.text = text.replace(/\r(?!\n)/g, "\n");
    checkText(this.text, this.#fail);
    this.document = this.#parse();
    this.#indexKeys();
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
      const pair = isMap(node) ? this.#pairs.get(node)?.get(String(key)) : undefined;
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

  /** It counts the lines itself, as the parser may not have reached the place. */
  readonly #fail: Refuse = (offset, problem, fix) => {
    throw new FileError([{ file: this.file, line: lineAt(this.text, offset), problem, fix }]);
  };

  #parse(): Document {
    const composer = new Composer({ merge: true, uniqueKeys: false, logLevel: "error" });
    const [document, second] = composer.compose(this.#tokens(), true, this.text.length);
    if (second || !document)
      return this.#fail(second?.range[0] ?? 0, "a second YAML document starts here", "give it a file of its own");
    // One slip in YAML sets off many errors, of which only the first points at it.
    const [fault] = [...document.errors, ...document.warnings].sort((a, b) => a.pos[0] - b.pos[0]);
    if (!fault) return document;
    const [offset] = fault.pos;
    const fix =
      fixForPasted(this.text, offset) ??
      SYNTAX_FIXES[fault.code] ??
      "check the indentation, quotes and brackets here and just above";
    return this.#fail(offset, `this is not valid YAML: ${fault.message}`, fix);
  }

  /** The parser's own search for repeated keys is quadratic, and takes 1 and "1" for two though they become one. */
  #indexKeys(): void {
    const repeats: Mistake[] = [];
    visit(this.document, {
      Map: (_key, map) => {
        const pairs = new Map<string, Pair>();
        this.#pairs.set(map, pairs);
        for (const pair of map.items) {
          // The parser makes a symbol of <<, which may come several times.
          if (!isScalar(pair.key) || typeof pair.key.value === "symbol") continue;
          const name = String(pair.key.value);
          if (pairs.has(name)) {
            const line = this.#lineAt(pair.key.range?.[0] ?? 0);
            repeats.push({
              file: this.file,
              line,
              problem: `the key "${name}" is repeated`,
              fix: "keep one of the two",
            });
          }
          pairs.set(name, pair);
        }
      },
    });
    if (repeats.length > 0) throw new FileError(repeats.sort((a, b) => a.line - b.line));
  }

  *#tokens(): Generator<CST.Token> {
    const parser = new Parser(this.#lines.addNewLine);
    this.#lines.addNewLine(0);
    for (const lexeme of new Lexer().lex(this.text)) {
      yield* parser.next(lexeme);
      checkProgress(parser, this.#fail);
    }
    yield* parser.end();
  }

  #expand(): unknown {
    checkExpansion(this.document.contents, this.#fail);
    try {
      return this.document.toJS({ maxAliasCount: -1 });
    } catch (error) {
      return this.#fail(0, messageOf(error), "let each << merge a map");
    }
  }
}

/** Every comment in or on a node. */
export function commentsIn(node: unknown): string[] {
  const comments: string[] = [];
  const gather = (_key: unknown, { commentBefore, comment }: Node): void => {
    comments.push(...[commentBefore, comment].filter((found) => typeof found === "string"));
  };
  if (isNode(node)) visit(node, { Node: gather });
  return comments;
}
