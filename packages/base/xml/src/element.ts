export interface XmlElement {
  /** As written, with its prefix. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: readonly (XmlElement | string)[];
  /** Where its start tag opens, from 1. */
  readonly line: number;
}

/** The children at the end of a path of names. Prefixes are ignored, since a document chooses its own. */
export function childrenNamed(element: XmlElement | undefined, ...names: string[]): XmlElement[] {
  return names.reduce<XmlElement[]>(
    (found, name) =>
      found.flatMap(({ children }) =>
        children.filter(
          (child): child is XmlElement => typeof child !== 'string' && isNamed(child.name, name),
        ),
      ),
    element ? [element] : [],
  );
}

/** All the text in an element, or in the first one at the end of a path of names. Empty if there is none. */
export function textOf(element: XmlElement | undefined, ...names: string[]): string {
  const [found] = childrenNamed(element, ...names);
  return found?.children.map((child) => (typeof child === 'string' ? child : textOf(child))).join('') ?? '';
}

export function isNamed(written: string, name: string): boolean {
  return written === name || written.endsWith(`:${name}`);
}
