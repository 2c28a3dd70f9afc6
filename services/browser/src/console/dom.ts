/** Building the page. Strings only ever become text nodes or attribute values, never markup. */

export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | undefined | ((event: Event) => void)>;

const present = (children: Child[]) => children.filter((child): child is Node | string => !!child);

function populate<E extends Element>(
  element: E,
  attributes: Attributes | string,
  children: Child[],
) {
  const all = typeof attributes === "string" ? { class: attributes || undefined } : attributes;
  for (const [name, value] of Object.entries(all)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...present(children));
  return element;
}

/** An element. A string in place of the attributes is its class. */
export const h = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes | string = {},
  ...children: Child[]
) => populate(document.createElement(tag), attributes, children);

export const svg = (tag: string, attributes: Attributes, ...children: Child[]) =>
  populate(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...present(children));
}

/** Like `fill`, but leaves alone the elements that stay, so that they keep the keyboard's focus. */
export function arrange(parent: Element, children: Element[]): void {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  children.forEach((child, index) => {
    const there = parent.children[index] ?? null;
    if (there !== child) parent.insertBefore(child, there);
  });
}

/** Shows a list again and again. An item keeps its element, and so its focus and what is open. */
export function keyedList<T extends { id: string }>(
  parent: Element,
  build: (item: T) => HTMLElement,
  update?: (element: HTMLElement, item: T) => void,
): (items: T[]) => void {
  let elements = new Map<string, HTMLElement>();
  return (items) => {
    const before = elements;
    elements = new Map();
    for (const item of items) {
      const element = before.get(item.id) ?? build(item);
      update?.(element, item);
      elements.set(item.id, element);
    }
    arrange(parent, [...elements.values()]);
  };
}

const drawnFrom = new WeakMap<Element, string>();

/** Fills `parent` only if `facts` have changed, which leaves focus, scroll and selection alone. */
export function redraw(parent: Element, facts: unknown, draw: () => Child[]): void {
  const current = JSON.stringify(facts);
  if (drawnFrom.get(parent) !== current) fill(parent, ...draw());
  drawnFrom.set(parent, current);
}

/** Runs `work` soon, once for a whole burst of requests. */
export function coalesced(work: () => unknown, signal: AbortSignal, ms = 200): () => void {
  let waiting = false;
  return () => {
    if (waiting) return;
    waiting = true;
    setTimeout(() => {
      waiting = false;
      if (!signal.aborted) work();
    }, ms);
  };
}

export function every(ms: number, work: () => unknown, signal: AbortSignal): void {
  const timer = setInterval(work, ms);
  signal.addEventListener("abort", () => clearInterval(timer));
}
