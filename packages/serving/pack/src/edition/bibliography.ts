import { type LooseNode, sourceId } from '@m2/node';
import { outsideReference } from '@m2/wiki';
import type { Source } from './edition.js';
import { literal, phrase, webLink } from './markdown.js';

/** Numbers the sources in the order in which they are first cited. */
export class Bibliography {
  readonly #numbers = new Map<string, number>();
  readonly sources: Source[] = [];

  /** A Markdown link to the entry, which is made if it is new. */
  cite(key: string, text: string): string {
    const number =
      this.#numbers.get(key) ?? this.sources.push({ anchor: `source-${this.sources.length + 1}`, text });
    this.#numbers.set(key, number);
    return `[${number}](#source-${number})`;
  }

  /** Each source of a node, with its locator and its licence. */
  citationsOf({ fields }: LooseNode): string[] {
    return (fields.sources ?? []).flatMap((source) => {
      const named = sourceId(source);
      if (!named) return [];
      const { label, address } = outsideReference(named.system, named.id);
      // The note on a book or a paper tends to be its title. Others say how the node used the source.
      const title = ['book', 'doi', 'arxiv', 'zbmath', 'mr'].includes(named.system) && source.note;
      const text = [title && phrase(title.replace(/\.$/, '')), webLink(label, address)]
        .filter(Boolean)
        .join('. ');
      const details = [source.locator, source.licence].flatMap((detail) => (detail ? literal(detail) : []));
      return `\\[${[this.cite(`${named.system}:${named.id}`, `${text}.`), ...details].join(', ')}\\]`;
    });
  }
}
