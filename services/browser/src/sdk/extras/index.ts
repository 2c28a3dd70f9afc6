/**
 * toolbridge-extras.js: files, streams and early claims, which a page loads when it first needs
 * them. That can be after an upgrade, so this must go on working with an older toolbridge.js.
 */

import type { Claim } from "../claim.js";
import type { Link } from "../link.js";
import type { ToolSet } from "../tools.js";
import { ChunkSender } from "./chunks.js";
import { type Core, setCore } from "./core.js";
import { EarlyClaims } from "./early-claims.js";
import { Files } from "./files.js";

export class Extras extends Files {
  newChunkSender(claim: Claim): ChunkSender {
    return new ChunkSender(this.link, claim);
  }

  newEarlyClaims(tools: ToolSet, isBehind: () => Promise<boolean>): EarlyClaims {
    return new EarlyClaims(this.link, tools, isBehind);
  }
}

export default function (link: Link, core: Core): Extras {
  setCore(core);
  return new Extras(link);
}
