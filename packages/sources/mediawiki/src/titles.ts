import { decodeHTMLStrict } from 'entities';

export interface Target {
  /** Empty for a link within the page. */
  readonly title: string;
  /** Empty if there is none. */
  readonly anchor: string;
}

/** A title as a wiki stores it: spaces for underscores, and a capital first. */
export function normalTitle(title: string): string {
  const [first = '', ...rest] = tidy(title).replace(/^: ?/, '');
  const capital = first.toUpperCase();
  // ß has no capital of one letter.
  return (capital.length === first.length ? capital : first) + rest.join('');
}

/** What `Title#Anchor` points to, with entities and percent escapes decoded. */
export function targetOf(written: string): Target {
  const text = decodeHTMLStrict(written).replace(/(?:%[\da-f]{2})+/gi, (escapes) =>
    Buffer.from(escapes.replaceAll('%', ''), 'hex').toString(),
  );
  const [title = '', ...anchor] = text.split('#');
  return { title: normalTitle(title), anchor: tidy(anchor.join('#')) };
}

/** Where a page's wikitext redirects to, if it does. */
export function redirectOf(wikitext: string): Target | undefined {
  const [, target] = /^\s*#redirect[\s:]*\[\[([^\]|\n]+)/i.exec(wikitext) ?? [];
  return target === undefined ? undefined : targetOf(target);
}

function tidy(text: string): string {
  return text
    .replace(/[\u200e\u200f]/g, '')
    .replace(/[\s_]+/g, ' ')
    .trim()
    .normalize('NFC');
}
