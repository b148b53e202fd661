import { useEffect, useState } from "preact/hooks";
import { replaceAddress } from "../parts/address.ts";
import { type Filters, filtersIn, linkTo, NO_FILTERS } from "./filters.ts";

/** The filters in the address. Following a link to them brings the element `anchor` into view. */
export function useFilters(anchor: string): [Filters, (change: Partial<Filters>) => void] {
  const [state, setState] = useState({ filters: NO_FILTERS, linked: false });
  useEffect(() => {
    const follow = (): void => {
      // Links to the page's sections leave the filters as they are.
      const linked = location.hash.includes("=");
      if (linked || location.hash === "") setState({ filters: filtersIn(location.hash), linked });
    };
    // A link to the address that the page has already changes no hash.
    const followAgain = ({ target }: MouseEvent): void => {
      if (target instanceof Element && target.closest("a")?.href === location.href) follow();
    };
    follow();
    const listening = new AbortController();
    addEventListener("hashchange", follow, listening);
    addEventListener("click", followAgain, listening);
    return () => listening.abort();
  }, []);
  useEffect(() => {
    const element = state.linked ? document.getElementById(anchor) : undefined;
    element?.scrollIntoView();
    element?.focus({ preventScroll: true });
  }, [state, anchor]);

  const update = (change: Partial<Filters>): void => {
    const filters = { ...state.filters, case: "", ...change };
    replaceAddress(linkTo(filters));
    setState({ filters, linked: false });
  };
  return [state.filters, update];
}
