import type { Item } from '@m2/ingest';

/** A definition, statement, conjecture, proof, example or exercise of a book. */
export interface Passage {
  readonly path: string;
  readonly line: number;
  /** The book's word for it, in lower case. */
  readonly type: string;
  readonly kind: Item['kind'];
  readonly label: string | undefined;
  /** Those of its parts and equations, by which it is cited too. */
  readonly innerLabels: readonly string[];
  readonly title: string | undefined;
  readonly section: string | undefined;
  /** LaTeX, without the book's macros. */
  readonly text: string;
  /** The labels that it refers to. */
  readonly cites: readonly string[];
  /** The statement that a proof is of, or its label. */
  readonly proves: Passage | string | undefined;
}

const KINDS: readonly (readonly [RegExp, Item['kind']])[] = [
  [/\b(?:theorem|lemma|proposition|corollary|claim|fact|axiom|principle|identity|property)\b/, 'statement'],
  [/\bdefinition\b/, 'definition'],
  [/\bconjecture\b/, 'conjecture'],
  [/^proof$/, 'proof'],
  [/\bexamples?\b/, 'example'],
  [/\b(?:exercise|problem|question|activity|exploration|investigation|project)\b/, 'exercise'],
];

/** Undefined for remarks, notes and the like, which give no record. */
export function kindOfType(type: string): Item['kind'] | undefined {
  return KINDS.find(([pattern]) => pattern.test(type))?.[1];
}

/** The id is `PATH#LABEL`. A passage without a label of its own has its type and its count in the file. */
export function* itemsOfPassages(
  passages: readonly Passage[],
  urlOf: (path: string, line: number) => string,
): Generator<Item> {
  const ids = new Map<Passage | string | undefined, string>();
  const taken = new Set<string>();
  const counts = new Map<string, number>();
  for (const passage of passages) {
    const { path, type, label } = passage;
    const stem = `${path}#${type.replaceAll(' ', '-')}`;
    counts.set(stem, (counts.get(stem) ?? 0) + 1);
    const id = label && !taken.has(`${path}#${label}`) ? `${path}#${label}` : `${stem}@${counts.get(stem)}`;
    taken.add(id);
    ids.set(passage, id);
    if (label && !ids.has(label)) ids.set(label, id);
  }
  for (const passage of passages)
    for (const label of passage.innerLabels) if (!ids.has(label)) ids.set(label, ids.get(passage) ?? '');

  for (const passage of passages) {
    const { path, line, kind, type, title, label, section, text, cites, proves } = passage;
    yield {
      id: ids.get(passage) ?? '',
      kind,
      type,
      title,
      locator: `${path}:${line}`,
      url: urlOf(path, line),
      refs: cites.flatMap((cited) => ids.get(cited) ?? []),
      proves: ids.get(proves),
      extra: { label, section },
      text: text.replace(/[ \t]*\n\s*\n\s*/g, '\n\n').replace(/(?<=\S) {2,}(?=\S)/g, ' '),
      format: 'latex',
    };
  }
}
