import { scanLean } from '@m2/lean';
import { fragmentOf, spanOf } from './assemble.js';
import { type Attempt, withoutAim } from './attempt.js';
import { isShortFor, spansIn } from './spans.js';

const FOR_NEXT_COMMAND = /^[ \t]*(?:open|set_option|include|omit|variable|attribute)\s.*\sin[ \t]*$/gm;

/**
 * Puts a proof of a theorem of `challenge` into `home`, the file that the challenge was made from. The theorem
 * keeps the comment and the attributes that it has at home, and the proof's lemmas go before them.
 */
export function transplant(home: string, challenge: string, given: Attempt): string {
  const attempt = withoutAim(given);
  const place = spanOf(home, attempt.declaration);
  const fragment = fragmentOf(challenge, attempt).trimEnd();
  const own = spansIn(fragment).findLast(({ name }) => isShortFor(name, attempt.declaration));
  const { head = 0, keyword = 0 } = own ?? {};

  const leadIn = home.slice(place.head, place.keyword);
  const options = (scanLean(fragment).code.slice(head, keyword).match(FOR_NEXT_COMMAND) ?? [])
    .map((line) => line.trim())
    .filter((line) => !leadIn.includes(line));
  const added = [fragment.slice(0, head).trim(), options.join('\n')].filter(Boolean).join('\n\n');
  const lead = options.length > 0 ? `\n${leadIn.trimStart()}` : leadIn;

  const known = [...scanLean(challenge).imports, ...scanLean(home).imports];
  const imports = scanLean(attempt.text).imports.filter((module) => !known.includes(module));
  return [
    ...imports.map((module) => `import ${module}\n`),
    home.slice(0, place.head),
    added && (place.head > 0 ? `\n\n${added}` : added),
    added && !lead.startsWith('\n') ? `\n\n${lead}` : lead,
    fragment.slice(keyword),
    home.slice(place.end),
  ].join('');
}
