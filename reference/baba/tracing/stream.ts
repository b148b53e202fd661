import type { Trace } from "../../game.ts";
import { NOTHING } from "../board/collections.ts";
import { objectNameOf } from "../board/names.ts";
import type { Subject } from "../board/things.ts";
import type { ClauseId } from "../clauses.ts";
import type { BabaEvent, EventKind, EventObject, Happening } from "../event.ts";
import type { RuleTable } from "../table/table.ts";
import { wording } from "../table/wording.ts";
import type { About, Details, Events, Findings, Mattered } from "../world/events.ts";
import { objectOf } from "../world/snapshot.ts";
import type { World } from "../world/world.ts";
import { Detectors } from "./detectors.ts";

/** Who hears of a game's events. */
interface Audience {
  readonly trace?: Trace | undefined;
  readonly featuresOnly?: boolean | undefined;
  readonly skipQuirks?: boolean | undefined;
  readonly onEvent?: ((event: BabaEvent) => void) | undefined;
}

/** Has a world report its events to an audience. */
export function listenTo(world: World, audience: Audience): void {
  world.events = new Stream(world, audience, new Detectors(world));
}

/** Turns what the engine says into plain events. A trace needs only remarks, so for it alone the rest is not built. */
class Stream implements Events {
  readonly #world: World;
  readonly #trace: Trace | undefined;
  readonly #onEvent: Audience["onEvent"];
  readonly #hearsRemarks: boolean;
  readonly #hearsQuirks: boolean;
  readonly #detectors: Detectors;
  /** How things stood at the last stage that was reported. */
  #shown: { changes: number; table: RuleTable | undefined } = { changes: 0, table: undefined };

  constructor(world: World, { trace, featuresOnly, skipQuirks, onEvent }: Audience, detectors: Detectors) {
    this.#world = world;
    this.#trace = trace;
    this.#onEvent = onEvent;
    this.#hearsRemarks = onEvent !== undefined || !featuresOnly;
    this.#hearsQuirks = onEvent !== undefined || !(featuresOnly || skipQuirks);
    this.#detectors = detectors;
  }

  get hearsAll(): boolean {
    return this.#onEvent !== undefined;
  }

  emit(clause: ClauseId, kind: Happening, about?: About, details: Details = {}): void {
    if (!this.#onEvent) return;
    const { tile, word, negated, direction, rule } = details;
    const event = this.#eventOf(clause, kind, about);
    if (tile) event.tile = { x: tile.x, y: tile.y };
    if (word !== undefined) event.word = objectNameOf(word);
    if (negated) event.negated = true;
    if (direction) event.direction = direction.name;
    if (rule) event.rule = wording(rule);
    this.#send(event);
  }

  applied(clause: ClauseId, about?: About, mattered: Mattered = true): void {
    if (this.#onEvent && this.#holds(mattered)) this.#send(this.#eventOf(clause, "applied", about));
  }

  weigh(about: About, detector: () => Findings): void {
    if (!this.#onEvent) return;
    const findings = this.detect(detector) ?? {};
    for (const clause in findings) if (findings[clause as ClauseId]) this.applied(clause as ClauseId, about);
  }

  quirk(clause: ClauseId, about?: About, mattered: Mattered = true): void {
    if (this.#hearsQuirks && this.#holds(mattered)) this.#send(this.#eventOf(clause, "quirk", about));
  }

  open(clause: ClauseId, point: string, mattered: Mattered = true): void {
    if (this.#hearsRemarks && this.#holds(mattered)) this.#send({ ...this.#eventOf(clause, "open"), name: point });
  }

  detect<Finding>(detector: () => Finding): Finding | undefined {
    const found = this.#detectors.run(() => [detector()]);
    if (!found) this.open("baba.limit.too-complex", "work-limit");
    return found?.[0];
  }

  chance(clause: ClauseId, about?: About): void {
    this.#send(this.#eventOf(clause, "chance", about));
  }

  needs(clause: ClauseId, feature: string, mattered: Mattered = true): void {
    if (this.#holds(mattered)) this.#send({ ...this.#eventOf(clause, "needs"), name: feature });
  }

  stage(clause: ClauseId, name: string, isLast = false): void {
    if (!this.#onEvent) return;
    const { history, table, board, budget } = this.#world;
    const changes = history.current.entries.length;
    if (!isLast && changes === this.#shown.changes && table === this.#shown.table) return;
    this.#shown = { changes, table };
    this.#send({
      clause,
      kind: "stage",
      objects: budget.free(() => board.units).map(eventObjectOf),
      tile: undefined,
      name,
    });
  }

  #holds(mattered: Mattered): boolean {
    return typeof mattered === "boolean" ? mattered : this.detect(mattered) === true;
  }

  #eventOf(clause: ClauseId, kind: EventKind, about: About = NOTHING): BabaEvent {
    if ("verb" in about) {
      // A rule may outlast its text.
      const words = about.words.flat().flatMap(({ id }) => this.#world.board.withId(id) ?? []);
      return { ...this.#eventOf(clause, kind, words), rule: wording(about) };
    }
    const objects = ("kind" in about ? [about] : about).map(eventObjectOf);
    const [first] = objects;
    return { clause, kind, objects, tile: first && first.id !== "level" ? { x: first.x, y: first.y } : undefined };
  }

  #send(event: BabaEvent): void {
    if (this.#trace) fillTrace(this.#trace, event);
    const onEvent = this.#onEvent;
    // The listener may ask the game for its state, which must not count as the game's own work.
    if (onEvent) this.#world.budget.free(() => onEvent(event));
  }
}

function fillTrace({ features, quirks, unsettled }: Trace, { kind, clause, name }: BabaEvent): void {
  if (kind === "needs") features.add(name as string);
  else if (kind === "quirk") quirks.add(clause);
  else if (kind === "open") unsettled.add(`open:${name}`);
  else if (kind === "chance") unsettled.add("chance");
}

function eventObjectOf(subject: Subject): EventObject {
  if (subject.sort === "object") return { id: String(subject.id), ...objectOf(subject) };
  if (subject.sort === "level")
    return { id: "level", name: "level", x: subject.x, y: subject.y, dir: subject.facing.name };
  const { x, y } = subject.tile;
  return { id: `empty ${x},${y}`, name: "empty", x, y, dir: "none" };
}
