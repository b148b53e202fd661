/** Gives a sound setup one defect that loading must refuse, or one oddity that it must let pass. The reference tells which. */

import { ENTRY_NODE, EXITS } from "../../../../reference/cards/index.ts";
import type { JsonPath } from "../../../files/json-places.ts";
import type { Dice } from "../../../fuzz/dice.ts";
import { changed, flowsOf, placesIn, type Setup } from "./design.ts";

/** No list and no whole number written with a point, as the original's reading of those is open. */
const MISFITS: readonly unknown[] = [null, "", "1", 7, -1, 1.5, 65_536, true, {}, [null], undefined];
const BLANKS: readonly string[] = ["", " ", "\t"];

export function spoilt(dice: Dice, setup: Setup): Setup {
  const { design } = setup;
  const inDesign = (path: JsonPath, to: unknown): Setup => changed(setup, ["design", ...path], to);
  const { path: flowPath, flow } = dice.pick(flowsOf(design));
  const node = [...flowPath, dice.pick(Object.keys(flow))];
  const owner = ["classes", dice.pick(Object.keys(design.classes))];
  const properties = [...owner, dice.pick(["default_properties", "user_properties"])];
  const [cardsetId = "", cardset] = dice.pick(Object.entries(design.cardsets));
  const blank = dice.pick(BLANKS);
  const lone = { [ENTRY_NODE]: { type: 1 } };

  const misshapen = (): Setup => {
    // Loading does not look into these. Each depth is as likely, or nearly all would fall on nodes.
    const checked = placesIn(design, 7).filter(
      ({ path }) => !path.slice(0, -1).some((key) => /^(content|config)$/.test(`${key}`)),
    );
    const depth = dice.pick(
      checked.map(({ path }) => path.length).filter((length, at, all) => all.indexOf(length) === at),
    );
    return inDesign(dice.pick(checked.filter(({ path }) => path.length === depth)).path, dice.pick(MISFITS));
  };
  const withUnknownKey = (): Setup => {
    const records = [[], owner, ["cardsets", cardsetId], node];
    return inDesign([...dice.pick(records), dice.pick(["note", "position", "assets", "returns"])], dice.pick(MISFITS));
  };

  return dice.weighted<() => Setup>([
    [8, misshapen],
    [2, withUnknownKey],
    [1, () => changed(setup, [dice.pick(["name", "player_count", "players", "design"])], dice.pick(MISFITS))],
    [1, () => (dice.chance(0.5) ? { ...setup, name: blank } : { ...setup, player_count: dice.pick([0, 256]) })],
    [1, () => inDesign(owner, undefined)],
    [0.5, () => inDesign(["cardsets"], {})],
    [0.5, () => inDesign(["cardsets", cardsetId, "name"], blank)],
    [1, () => inDesign(["cardsets", "twin"], { ...cardset, name: cardset.name + dice.pick(["", "", " "]) })],
    [0.5, () => inDesign(properties, { [blank]: { type: "int" } })],
    [1, () => inDesign(properties, { extra: { type: dice.pick(["string", "Int", "", "int "]) } })],
    [0.5, () => inDesign([...owner, "methods"], { [blank]: { flow: lone } })],
    [0.5, () => inDesign([...owner, "methods"], { extra: { parameters: { [blank]: { type: "int" } }, flow: lone } })],
    [1.5, () => inDesign([...flowPath, ...(dice.chance(0.5) ? [ENTRY_NODE] : [])], undefined)],
    [1.5, () => inDesign([...node, "type"], dice.pick([0, 3, 31, 65_535]))],
    [1.5, () => inDesign([...node, "next"], "nowhere")],
    [1, () => inDesign([...flowPath, "unreached"], { type: 16, content: { [dice.pick(EXITS)]: "nowhere" } })],
  ])();
}
