import type { Access } from "./access.js";
import { type Api, withQuery } from "./api.js";
import type { Feed } from "./feed.js";

/** What a page is given. `signal` aborts when the person goes to another page. */
export interface Visit {
  api: Api;
  access: Access;
  feed: Feed;
  query: URLSearchParams;
  signal: AbortSignal;
}

export type Page = (visit: Visit) => HTMLElement;

/** Always a fragment, so no id can make a link that leaves the console. */
export const linkTo = (page: string, query?: Record<string, string | undefined>) =>
  withQuery(`#/${page}`, query);
