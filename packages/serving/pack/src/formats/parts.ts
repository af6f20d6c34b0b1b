import type { TextPart } from '@m2/markup';
import type { Edition } from '../edition/edition.js';

type Parts = readonly TextPart[];

/** Only web pages and mail addresses are linked to. */
export function webAddressOf(address: string): string | undefined {
  return /^(?:https?:\/\/|mailto:)/i.test(address) ? address : undefined;
}

export function figureOf(
  { figures }: Edition,
  address: string,
): [path: string, bytes: Uint8Array] | undefined {
  return [...figures].find(([path]) => path === address || encodeURI(path) === address);
}

export function plainWords(parts: Parts): string {
  return parts
    .map((part) =>
      'parts' in part ? plainWords(part.parts) : 'value' in part ? part.value : 'tex' in part ? part.tex : '',
    )
    .join('');
}

/** TeX sets every straight quote as a closing one, so those that open are told apart by what precedes them. */
export function withQuotes(parts: Parts, before = ' '): Parts {
  return parts.map((part, index) => {
    const previous = index === 0 ? before : plainWords(parts.slice(index - 1, index)).slice(-1) || ' ';
    if ('parts' in part) return { ...part, parts: withQuotes(part.parts, previous) };
    if ('items' in part) return { ...part, items: part.items.map((item) => withQuotes(item)) };
    if ('rows' in part) return { ...part, rows: part.rows.map((row) => row.map((cell) => withQuotes(cell))) };
    if (part.type !== 'text') return part;
    const curled = part.value.replace(/["']/g, (sign, at: number) => {
      const opens = /[\s([{]/.test(part.value[at - 1] ?? previous);
      return sign === '"' ? (opens ? '“' : '”') : opens ? '‘' : sign;
    });
    return { ...part, value: curled };
  });
}
