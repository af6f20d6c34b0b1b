import { foldText } from '@m2/text';

/** The same for two spellings of a name: without case, accents, punctuation, a possessive or a leading article. */
export function nameKey(name: string): string {
  return foldText(name)
    .replace(/['’]s\b/g, '')
    .replace(/[^\p{L}\p{N}+*]+/gu, ' ')
    .trim()
    .replace(/^(?:the|an?) (?=\S)/, '');
}
