/** What the signed-in key may do, so that nothing is offered that the backend would refuse. */

import type { Call, Caller, KeyScope } from "../wire.js";

type Kind = "users" | "tools";

/** The scopes of which a route needs one, and the globs that it applies, from web/permissions.py. */
const ROUTES = {
  "POST /v1/calls": ["call", "users tools"],
  "GET /v1/calls": ["call read", "users tools"],
  "GET /v1/calls/{id}": ["call read turns", "users tools"],
  "GET /v1/activity": ["read", ""],
  "GET /v1/feed": ["read", "users tools"],
  "GET /v1/installs": ["call read", "users tools"],
  "POST /v1/installs/revoke": ["admin", "users"],
  "GET /v1/grants": ["read", "users tools"],
  "POST /v1/grants/withdraw": ["admin", "users tools"],
  "POST /v1/tokens": ["tokens", "users"],
  "GET /v1/keys": ["admin", ""],
  "GET /v1/audit": ["admin", ""],
  "POST /v1/pairings/approve": ["admin", ""],
  "GET /v1/dead-letters": ["read", ""],
  "POST /v1/dead-letters/{id}/replay": ["admin", ""],
} as const;

export type Route = keyof typeof ROUTES;

/** As Python's `fnmatch`, which the backend uses. */
function matches(text: string, glob: string): boolean {
  const literal = (char: string) => `\\u{${char.codePointAt(0)?.toString(16)}}`;
  const pattern = glob.replace(/\[(!?)(.[^\]]*)\]|./gsu, (part, not, members?: string) => {
    if (members) return `[${not && "^"}${members.replace(/[^-]/gsu, literal)}]`;
    return { "*": ".*", "?": "." }[part] ?? literal(part);
  });
  try {
    return new RegExp(`^${pattern}$`, "su").test(text);
  } catch {
    return false; // a backward range, such as [z-a]
  }
}

export class Access {
  constructor(readonly caller: Caller) {}

  has(scope: KeyScope): boolean {
    return this.caller.scopes.includes("admin") || this.caller.scopes.includes(scope);
  }

  /** Why the key cannot use a route, for this user and tool if given. Undefined if it can. */
  whyNot(route: Route, about: { user?: string; tool?: string } = {}): string | undefined {
    const [scopes, narrows] = ROUTES[route];
    const needed = scopes.split(" ") as KeyScope[];
    if (!needed.some((scope) => this.has(scope))) {
      return `This key lacks the scope ${needed.map((scope) => `“${scope}”`).join(" or ")}.`;
    }
    const names: [Kind, string | undefined][] = [
      ["users", about.user],
      ["tools", about.tool],
    ];
    for (const [kind, name] of names) {
      const globs = this.caller[kind];
      if (!globs) continue;
      if (!narrows.includes(kind)) return `This key is only for some ${kind}, and this is for all.`;
      if (name && !globs.some((glob) => matches(name, glob))) {
        return `This key is only for the ${kind} ${globs.join(", ")}.`;
      }
    }
    return undefined;
  }

  /** For a call that the key has read, and so one that its globs cover. */
  whyNotCancel(call: Call): string | undefined {
    const isOwn = this.has("call") && call.caller === this.caller.name;
    if (isOwn || this.has("admin") || (call.in_turn && this.has("turns"))) return undefined;
    return this.has("call") || this.has("turns")
      ? "This key cannot cancel another caller's call."
      : "This key lacks the scope “call” or “turns”.";
  }
}
