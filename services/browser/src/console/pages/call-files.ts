/** A call's files: each can be saved, and an image can be looked at. */

import type { FileInfo } from "../../wire.js";
import type { Api } from "../api.js";
import { h } from "../dom.js";
import { bytes, messageOf, visible } from "../format.js";
import { button, chip, download } from "../widgets.js";

// Not SVG: opened in a tab of its own, it could run a script as the console.
const PREVIEWED = /^image\/(png|jpeg|gif|webp|avif|bmp)(;|$)/i;
const MAX_PREVIEW_BYTES = 32 * 1024 * 1024;

function preview(src: string, file: FileInfo): HTMLElement {
  const image = h("img", { src, alt: visible(file.name) });
  const note = h("p", "muted", "This file is not the image that its type says.");
  image.addEventListener("error", () => image.replaceWith(note));
  return image;
}

/** A file is private and this may fetch it, so it belongs in something `folded`. */
export function fileRow(api: Api, file: FileInfo, signal: AbortSignal): HTMLElement {
  const content = async () => (await api.fetch(`files/${file.id}`, { signal })).blob();
  const urlAs = async (type: string) => {
    const url = URL.createObjectURL(new Blob([await content()], { type }));
    signal.addEventListener("abort", () => URL.revokeObjectURL(url));
    return url;
  };
  const save = async () => download(file.name, await content());
  const name = h("span", "row", h("span", "mono", visible(file.name)), chip(file.mime_type));
  name.append(h("span", "muted", bytes(file.size)));
  const row = h("div", "file", h("div", "row spread", name, button("Download", save)));
  const [type] = PREVIEWED.exec(file.mime_type) ?? [];
  if (type && file.size <= MAX_PREVIEW_BYTES) {
    urlAs(type).then(
      (src) => row.append(preview(src, file)),
      (error) => row.append(h("p", "muted", messageOf(error))),
    );
  }
  return row;
}
