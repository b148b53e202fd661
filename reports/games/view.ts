import type { FunctionComponent } from "preact";
import type { Case, Clause } from "../../model/case.ts";
import type { Fields } from "../../model/fields.ts";
import type { Frame } from "../../model/results.ts";
import type { Result } from "../../reference/session.ts";

/** All that the reports know of a game. States come from engines under test, so a view takes any shape in its stride. */
export interface GameView {
  title: string;
  /** For a game with versions: the one that goes unsaid in a case or a result. */
  firstVersion?: string;
  /** `written` is the action as the case has it, where that differs. */
  describeAction(action: unknown, written?: unknown): string;
  /** Names something that a partial engine has not declared, such as the `words` entry `pull`. */
  describeNeed(key: string, value: string): string;
  /** The game's words, or the like, that a case is about: what a search by word finds it under. */
  keywords(testCase: Case): string[];
  /** A state as lines of text. */
  stateLines(setup: unknown, state: Fields): string[];
  /** A picture in text of what went wrong in `frame`, or no lines if the differences say it all. */
  failureLines(setup: unknown, before: Fields | undefined, frame: Frame): string[];
  /** What happened in a step of the reference engine, in order. */
  narrate(step: HeardStep): Sentence[];
  /** Its pictures. They load on demand, as the terminal needs none. */
  drawing(): Promise<Drawing>;
  /** Its part of the spec site, which brings the reference engine with it. */
  playable(): Promise<Playable>;
}

/** The start of a game or one action on the reference engine, with all that the engine reported. */
export interface HeardStep<State = Fields, Event = unknown> {
  setup: unknown;
  /** Both are absent at the start. */
  action?: unknown;
  before?: State;
  result: Result<State>;
  events: readonly Event[];
}

export interface Sentence {
  text: string;
  /** The clause under which it happened. */
  clause?: string;
  /** A quirk made a difference here, which its clause's statement tells. */
  isQuirk?: boolean;
}

export interface Drawing {
  Picture: FunctionComponent<PictureProps>;
  /** What can be drawn of a setup that no engine has answered. */
  opening(setup: unknown): Fields | undefined;
  /** Whether three of its pictures fit side by side. */
  isCompact(setup: unknown): boolean;
}

export interface PictureProps {
  setup: unknown;
  /** A state, or a pattern over one. Only the fields that it has are drawn. */
  state: Fields;
  /** Given at the step that failed, so that the picture can mark what differs. */
  contrast?: Contrast;
}

export interface Contrast {
  /** Which of the two pictures this is. */
  side: "expected" | "actual";
  other: Fields;
  /** The paths of the failure's differences. */
  paths: readonly string[];
}

/** What it takes to play a case. */
export type PlayerProps = Pick<Case, "setup" | "moments">;

export interface Playable {
  /** One sentence on the game, for the site's front page. */
  summary: string;
  /** A title for each area of the clauses, in reading order. An area that is left out goes last, under its id. */
  areas: Readonly<Record<string, string>>;
  words: readonly Word[];
  /** Plays a case on the reference engine. */
  Player: FunctionComponent<PlayerProps>;
  /** For a game with versions: plays a case in each of them at once. */
  SideBySide?: FunctionComponent<{ cases: readonly PlayerProps[] }>;
  /** For a game whose setups are short enough to type. */
  Playground?: FunctionComponent;
  /** The name of the spec's page for a newcomer. */
  primer?: string;
  /** A case for the front page, which invites the reader to play. */
  showcase?: string;
}

/** Something in a game's own vocabulary that a reader may look up. It gets a page. */
export interface Word {
  /** As in an address. */
  name: string;
  label: string;
  /** The heading under which it is listed, such as `Properties`. */
  group: string;
  /** Whether a clause tells of it. `cases` are those that are chiefly about the clause. */
  isIn(clause: Clause, cases: readonly Case[]): boolean;
}
