import type { Case, Fields, Frame } from "../results.ts";

/** All that the reports know of a game. States come from engines under test, so a view takes any shape in its stride. */
export interface GameView {
  title: string;
  describeAction(action: unknown): string;
  /** Names something that a partial engine has not declared, such as the `words` entry `pull`. */
  describeNeed(key: string, value: string): string;
  /** The game's words, or the like, that a case is about: what a search by word finds it under. */
  keywords(testCase: Case): string[];
  /** A state as lines of text. */
  stateLines(setup: unknown, state: Fields): string[];
  /** A picture in text of what went wrong in `frame`, or no lines if the differences say it all. */
  failureLines(setup: unknown, before: Fields | undefined, frame: Frame): string[];
}
