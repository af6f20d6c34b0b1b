import { scanBody } from '@m2/node';

/** Plain text as Markdown that shows just that. */
export function literal(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>$#|&~!]|^[-+]|(?<=^\d+)[.)]/g, '\\$&');
}

/** A title as Markdown: its formulas stay formulas. */
export function phrase(title: string): string {
  let [markdown, at] = ['', 0];
  for (const { start, end, tex, closed } of scanBody(title).formulas) {
    if (!closed) continue;
    markdown += `${literal(title.slice(at, start))}$${tex.replace(/\s+/g, ' ')}$`;
    at = end;
  }
  return markdown + literal(title.slice(at));
}

export function code(text: string): string {
  const ticks = '`'.repeat(1 + Math.max(0, ...Array.from(text.matchAll(/`+/g), ([run]) => run.length)));
  return `${ticks} ${text.replace(/\s+/g, ' ')} ${ticks}`;
}

export function webLink(text: string, address: string | undefined): string {
  const safe = address?.replace(
    /[()<>$`\\[\]|]/g,
    (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  return safe ? `[${literal(text)}](${safe})` : literal(text);
}

export function paragraphs(...texts: readonly (string | false | undefined)[]): string {
  return texts.filter(Boolean).join('\n\n');
}
