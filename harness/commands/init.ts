import { readFileSync } from "node:fs";
import { isAbsolute, join, sep } from "node:path";
import { Command } from "commander";
import { readDeclaration } from "../../model/declaration.ts";
import { RunError } from "../../model/errors.ts";
import { SUITES, suiteNamed } from "../../model/suites.ts";
import { printable } from "../../model/text.ts";
import { commandFor } from "../../reports/shell.ts";
import { isTaken, nearPath } from "../files/paths.ts";
import { writeAtomically } from "../files/write.ts";
import { PACKAGE_ROOT } from "../package.ts";
import { commandLine, shellJoin } from "./command-line.ts";
import { listOf, oneOf, suiteOption } from "./options.ts";

/** Gives the path of a file in the new folder. */
type At = (name: string) => string;

interface Language {
  /** Its template is the folder of examples/adapters with the first of these names. */
  names: readonly [string, ...string[]];
  /** The files that every suite shares. */
  adapter: readonly string[];
  /** The file for the user's engine, which the template has once for each suite. */
  engine: string;
  build?(at: At): string[];
  start(at: At): string[];
}

const JAVASCRIPT: Language = {
  names: ["javascript", "js", "node"],
  adapter: ["adapter.mjs"],
  engine: "engine.mjs",
  start: (at) => ["node", at("adapter.mjs")],
};

const LANGUAGES: readonly Language[] = [
  JAVASCRIPT,
  {
    names: ["python", "py"],
    adapter: ["adapter.py"],
    engine: "engine.py",
    start: (at) => [process.platform === "win32" ? "python" : "python3", at("adapter.py")],
  },
  {
    names: ["cpp", "c++"],
    adapter: ["adapter.cpp"],
    engine: "engine.hpp",
    build: (at) => ["c++", "-std=c++17", "-O2", at("adapter.cpp"), "-o", at("adapter")],
    start: (at) => [at("adapter")],
  },
  {
    names: ["rust", "rs"],
    adapter: ["Cargo.toml", "src/main.rs"],
    engine: "src/engine.rs",
    build: (at) => ["cargo", "build", "--release", "--manifest-path", at("Cargo.toml")],
    start: (at) => [at("target/release/adapter")],
  },
];

export const initCommand: Command = new Command("init")
  .description("write a working adapter, with a place for your engine")
  .argument("[dir]", "the folder to write it in", ".")
  .option(
    "--language <language>",
    LANGUAGES.map(({ names }) => names[0]).join(", "),
    oneOf(LANGUAGES.flatMap(({ names }) => names)),
    JAVASCRIPT.names[0],
  )
  .addOption(suiteOption("the game that the engine plays").default([...SUITES.keys()][0]))
  .option(
    "--versions <list>",
    "the game's versions that the engine plays, such as 448,480 (default: the first)",
    listOf(String),
  )
  .action(init);

function init(folder: string): void {
  const { language: name, suite, versions } = initCommand.opts();
  const language = LANGUAGES.find(({ names }) => names.includes(name)) ?? JAVASCRIPT;
  const template = (...path: string[]): Buffer =>
    readFileSync(join(PACKAGE_ROOT, "examples", "adapters", language.names[0], ...path));
  const at: At = (file) => explicit(join(folder, file));
  const files = new Map(language.adapter.map((file) => [at(file), template(file)]));
  files.set(at(language.engine), declaring(template(suite, language.engine), suite, versions));

  const taken = [...files.keys()].filter(isTaken);
  if (taken.length > 0) {
    throw new RunError(
      `init would replace ${taken.join(" and ")}, so it wrote nothing`,
      `name another folder, such as: ${commandLine(["init", "my-adapter", "--language", name, "--suite", suite])}`,
    );
  }
  writeAtomically(files);
  const lines = [`Wrote a ${suite} adapter: ${[...files.keys()].join(", ")}`, "", ...nextSteps(language, at)];
  console.log(lines.map(printable).join("\n"));
}

/** Each template lists its versions in the same way, as a JSON list. */
function declaring(engine: Buffer, suite: string, list: string[] | undefined): Buffer {
  if (!list) return engine;
  const { versions = [] } = readDeclaration(suiteNamed(suite), { versions: list }, "--versions");
  const declared = versions.map((version) => `"${version}"`).join(", ");
  return Buffer.from(engine.toString().replace(/(versions"?: )\[.*?\]/, `$1[${declared}]`));
}

/** A shell looks a bare name up on PATH, and takes a leading dash for an option. */
function explicit(path: string): string {
  return isAbsolute(path) || path.startsWith(`..${sep}`) ? path : `.${sep}${path}`;
}

function nextSteps({ build, start, engine }: Language, at: At): string[] {
  // Whichever shell the user has, Node gives a command line to the system's own.
  const adapter = ["--adapter", commandFor(process.platform === "win32" ? "cmd" : "posix", start(at))];
  return [
    "Next:",
    ...(build ? [`  ${shellJoin(build(at))}`] : []),
    `  ${commandLine(["check-adapter", ...adapter])}`,
    `  ${commandLine(["run", "--out", "report", ...adapter])}`,
    "",
    `Cases will fail until you fill in the places marked YOUR ENGINE in ${at(engine)}.`,
    `The guide is ${nearPath(join(PACKAGE_ROOT, "docs", "adapters.md"))}`,
  ];
}
