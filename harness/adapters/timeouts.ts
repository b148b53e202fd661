export interface Timeouts {
  /** Milliseconds for one reply. With 0 there is no limit, as a debugger needs. */
  timeout: number;
  /** Milliseconds for the reply to `hello`, or 0. */
  startupTimeout: number;
}

export const DEFAULT_TIMEOUT = 5_000;
export const DEFAULT_STARTUP_TIMEOUT = 20_000;
/** The longest wait that a timer can hold. */
const LONGEST_TIMEOUT = 2 ** 31 - 1;

const UNITS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, min: 60_000 };

/** The times to wait, with Infinity for no limit. `hello` has no less time than other requests, unless that is asked. */
export function timeoutsOf(options: Partial<Timeouts>, usualStartup: number = DEFAULT_STARTUP_TIMEOUT): Timeouts {
  const wait = (time: number): number => (time === 0 || time > LONGEST_TIMEOUT ? Number.POSITIVE_INFINITY : time);
  const timeout = wait(options.timeout ?? DEFAULT_TIMEOUT);
  return { timeout, startupTimeout: wait(options.startupTimeout ?? Math.max(usualStartup, timeout)) };
}

/** The milliseconds in a text such as `30s`, `1.5 s` or `250`. A bare fraction is refused, as it must mean seconds. */
export function millisecondsIn(text: string): number | undefined {
  const [, amount = "", unit] = /^(\d*\.?\d+)\s*(ms|s|m|min)?$/.exec(text.trim().toLowerCase()) ?? [];
  if (amount === "" || (unit === undefined && amount.includes("."))) return undefined;
  const time = Number(amount) * (UNITS[unit ?? "ms"] ?? 1);
  return time > LONGEST_TIMEOUT || (time > 0 && time < 1) ? undefined : Math.round(time);
}
