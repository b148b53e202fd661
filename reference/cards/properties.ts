/** The stored properties of a card, a player, the table or a play. Plain objects, as they copy fastest into a state. */
export type Properties = Record<string, number>;

/** An absent property is 0. Nothing that an object inherits is a number, so `constructor` is an ordinary name. */
export function stored(properties: Properties, name: string): number {
  const value = properties[name];
  return typeof value === "number" ? value : 0;
}

/** Plain assignment would lose a property named `__proto__`. */
export function store(properties: Properties, name: string, value: number): void {
  if (Object.hasOwn(properties, name)) properties[name] = value;
  else Object.defineProperty(properties, name, { value, writable: true, enumerable: true, configurable: true });
}
