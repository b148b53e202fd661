import type { ComponentChildren, VNode } from "preact";
import type { Fields } from "../../../model/fields.ts";
import { Facts } from "../../html/parts/facts.tsx";
import { describeValue, plainMap, touches } from "../../html/patterns.ts";
import type { Contrast, Drawing, PictureProps } from "../view.ts";
import { Cards } from "./cards.tsx";

const MOST_SEATS = 12;

const PILES = { last_action_cards: "Last action", discard_pile: "Discard pile", deck: "Deck" };

export const cardsDrawing: Drawing = { Picture, opening: () => undefined, isCompact: () => false };

function Picture({ state, contrast }: PictureProps): VNode {
  const { status, active_flow, last_action_player_id, last_action_skipped, hands, players } = state;
  const paths = contrast?.paths;
  // What has no shape that can be drawn is shown as text.
  const odd = { hands: plainMap(hands) ? undefined : hands, players: Array.isArray(players) ? undefined : players };
  return (
    <div class="picture card-table">
      <Facts fields={{ status, active_flow, last_action_player_id, last_action_skipped, ...odd }} paths={paths} />
      <Seats state={state} contrast={contrast} />
      <LastPlay play={state.last_successful_play} contrast={contrast} />
      {Object.entries(PILES)
        .filter(([field]) => state[field] !== undefined)
        .map(([field, label]) => (
          <Zone key={field} label={label} differs={touches(paths, field)}>
            <Cards cards={state[field]} other={touches(paths, field) && contrast?.other[field]} />
          </Zone>
        ))}
      <Values label="Table" field="table" state={state} paths={paths} />
      <Values label="Waiting for" field="pending_action" state={state} paths={paths} />
      <Values label="Results" field="settlement_results" state={state} paths={paths} />
    </div>
  );
}

function Zone({
  label,
  differs,
  children,
}: {
  label: ComponentChildren;
  differs: boolean;
  children: ComponentChildren;
}): VNode {
  return (
    <div class={differs ? "zone differs" : "zone"}>
      <p class="zone-name">{label}</p>
      <div>{children}</div>
    </div>
  );
}

function Seats({ state, contrast }: { state: Fields; contrast: Contrast | undefined }): VNode {
  const hands = handsOf(state);
  const players = (Array.isArray(state.players) ? state.players : []).map((player) => plainMap(player) ?? {});
  const seats = new Map(players.map(({ id }, seat) => [typeof id === "string" ? id : `seat ${seat}`, seat]));
  const names = [...new Set([...seats.keys(), ...hands.keys()])];
  const waitsFor = plainMap(state.pending_action)?.player_id;
  return (
    <>
      {names.slice(0, MOST_SEATS).map((name) => {
        const seat = seats.get(name);
        const handDiffers = touches(contrast?.paths, `hands.${name}`);
        const label = (
          <>
            <b>{describeValue(name)}</b> {name === waitsFor && <span class="tag to-act">to act</span>}
          </>
        );
        return (
          <Zone key={name} label={label} differs={handDiffers || touches(contrast?.paths, `players[${seat}]`)}>
            {hands.has(name) && (
              <Cards cards={hands.get(name)} other={handDiffers && contrast && handsOf(contrast.other).get(name)} />
            )}
            <Facts
              fields={plainMap(players[seat ?? -1]?.properties) ?? {}}
              prefix={`players[${seat}].properties.`}
              paths={contrast?.paths}
            />
          </Zone>
        );
      })}
      {names.length > MOST_SEATS && <p class="quiet">and {names.length - MOST_SEATS} more players</p>}
    </>
  );
}

function handsOf({ hands }: Fields): Map<string, unknown> {
  return new Map(Object.entries(plainMap(hands) ?? {}));
}

function LastPlay({ play, contrast }: { play: unknown; contrast: Contrast | undefined }): VNode | null {
  if (play === undefined) return null;
  const differs = touches(contrast?.paths, "last_successful_play");
  const { player_id: player, cards } = plainMap(play) ?? { cards: play ?? [] };
  return (
    <Zone label={<>To beat{player !== undefined && <b> {describeValue(player)}</b>}</>} differs={differs}>
      {cards !== undefined && (
        <Cards cards={cards} other={differs && plainMap(contrast?.other.last_successful_play)?.cards} />
      )}
    </Zone>
  );
}

interface ValuesProps {
  label: string;
  field: string;
  state: Fields;
  paths: readonly string[] | undefined;
}

function Values({ label, field, state, paths }: ValuesProps): VNode | null {
  const value = state[field];
  if (value === undefined) return null;
  const fields = value === null ? {} : plainMap(value);
  return (
    <Zone label={label} differs={touches(paths, field)}>
      {fields && Object.keys(fields).length > 0 ? (
        <Facts fields={fields} prefix={`${field}.`} paths={paths} />
      ) : (
        <p class="quiet pattern">{fields ? "none" : describeValue(value)}</p>
      )}
    </Zone>
  );
}
