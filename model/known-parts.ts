import { type Fields, isMap } from "./fields.ts";
import type { Shape, Suite } from "./suite.ts";

/** A state without what the engine has added to it, such as a field for debugging, which a report must not publish. */
export function knownPartOf({ fields, shapes }: Suite, state: Fields): Fields {
  const known = Object.entries(state).filter(([field]) => Object.hasOwn(fields, field));
  return Object.fromEntries(known.map(([field, value]) => [field, cutTo(shapes[field] ?? true, value)]));
}

function cutTo(shape: Shape, value: unknown): unknown {
  if (shape === true) return value;
  if (Array.isArray(value)) return value.map((item) => cutTo(shape, item));
  if (!isMap(value)) return value;
  const known = Object.entries(value).flatMap(([key, item]) => {
    const inner = Object.hasOwn(shape, key) ? shape[key] : shape["*"];
    return inner ? [[key, cutTo(inner, item)]] : [];
  });
  return Object.fromEntries(known);
}
