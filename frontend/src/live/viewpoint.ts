/** Whose view of a campaign the address asks for: a member's number, or "spectator". */
export function viewpointOf(path: string): string | undefined {
  const [, member, screen] = /^\/campaigns\/[^/]+\/(?:as\/([^/]+)|(screen)\/?$)/i.exec(path) ?? [];
  return screen ? "spectator" : member;
}

/** It lasts until the page is loaded again, so nothing fetched for one viewer is shown to another. */
export const VIEWPOINT = viewpointOf(globalThis.location?.pathname ?? "");

/** For an address that the API's client does not fetch. */
export function viewed(url: string): string {
  if (!VIEWPOINT) return url;
  return `${url}${url.includes("?") ? "&" : "?"}as=${encodeURIComponent(VIEWPOINT)}`;
}
