import type { LooseNode, Outline } from '@m2/node';

interface Explanation {
  readonly level: string;
  /** As the provenance log names it. */
  readonly field: string;
}

/** A heading with nothing under it is no section yet. */
export function hasSection({ sections }: Outline, name: string): boolean {
  return sections.some((section) => section.name === name && /\S/.test(section.text));
}

/** Those that have some text. */
export function explanationsOf({ body }: LooseNode, { sections, headings }: Outline): Explanation[] {
  const section = sections.find(({ name }) => name === 'Explanations');
  if (!section) return [];
  const inner = headings.filter(
    ({ level, start }) => level === 3 && start > section.start && start < section.end,
  );
  return inner.flatMap(({ name, end }, index) => {
    const [, level] = /^(L[1-4]) (?:human|agent)$/.exec(name) ?? [];
    const isWritten = /\S/.test(body.slice(end, inner[index + 1]?.start ?? section.end));
    return level && isWritten ? { level, field: `body.explanations.${level}` } : [];
  });
}
