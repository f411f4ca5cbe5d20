import { signal } from "@preact/signals";

/** Reads the address, and takes its fragment out of the browser, because it may be a login code. */
function takeAddress(): URL {
  const address = new URL(location.href);
  if (address.hash) history.replaceState(null, "", address.href.replace(address.hash, ""));
  return address;
}

/** The address of the screen on show. */
export const url = signal(takeAddress());

function follow(): void {
  url.value = takeAddress();
}

export function navigate(to: string): void {
  const before = location.pathname;
  if (new URL(to, location.href).href !== location.href) history.pushState(null, "", to);
  follow();
  if (location.pathname !== before) scrollTo(0, 0);
}

/** Changes the address without adding a step for Back. */
export function redirect(to: string): void {
  history.replaceState(null, "", to);
  follow();
}

export function queryParam(name: string): string {
  return url.value.searchParams.get(name) ?? "";
}

/** The present path and a query, with one parameter changed, or removed if the value is empty. */
export function withParam(name: string, value: string, query = url.value.search): string {
  const next = new URL(url.value);
  next.search = query;
  if (value) next.searchParams.set(name, value);
  else next.searchParams.delete(name);
  return next.pathname + next.search;
}

addEventListener("popstate", follow);

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || opensElsewhere || link.origin !== location.origin) return;
  if (link.download || link.target) return;
  event.preventDefault();
  navigate(link.href);
});
