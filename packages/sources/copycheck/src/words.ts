import { foldText } from '@m2/text';

export type TextFormat = 'plain' | 'markdown' | 'latex';

/** A text as the copy check sees it. The lists have one entry for each word. */
export interface Words {
  readonly hashes: number[];
  /** In characters, with the space after the word. */
  readonly sizes: number[];
  /** Where the word starts in the text. */
  readonly offsets: number[];
  /** The index of the first word of each paragraph. */
  readonly paragraphs: number[];
}

/** The hash of the word that stands for any formula, or for several in a row. */
export const FORMULA = 1;

const SEED = 0x811c9dc5 | 0;
const MATH_ENVIRONMENT =
  /^(?:equation|align|alignat|flalign|gather|multline|eqnarray|displaymath|math|tikzcd|tikzpicture)\*?$/;
/** Their argument is no prose. */
const KEYED = /^(?:begin|end|label|[a-zA-Z]*ref|cite[a-z]*|url|index|uses|lean|proves)$/;
const COMMAND = /\\([a-zA-Z]+)\*?/y;
const ARGUMENT = /\s*(?:\[[^\]\n]{0,200}\])?\{([^{}]{0,500})\}/y;
const ACCENT = /\\(?:['"`^~=.]|[Hcvukr](?=\{))/y;
const LINK_TARGET = /\|[^\]|\n]{1,100}\]\]|\]\([^)\s]{1,500}\)/y;
const BLANK_LINE = /\n[ \t\r]*\n/y;
const LETTER = /[\p{L}\p{M}]/u;

/**
 * Case, accents, spacing, punctuation, numbers and markup go, and each formula becomes one placeholder, so
 * that a copy with other variables, or turned from LaTeX into Markdown, reads as its original does.
 */
export function wordsOf(text: string, format: TextFormat): Words {
  const words: Words = { hashes: [], sizes: [], offsets: [], paragraphs: [0] };
  const unclosed = new Set<string>();
  let [hash, size, start] = [SEED, 0, 0];

  const push = (wordHash: number, wordSize: number, offset: number) => {
    if (wordHash === FORMULA && words.hashes.at(-1) === FORMULA) return;
    words.hashes.push(wordHash);
    words.sizes.push(wordSize + 1);
    words.offsets.push(offset);
  };
  const endWord = () => {
    if (size > 1) push(hash, size, start);
    // A lone letter is a variable outside a formula, unless it is the article or numbers an item.
    else if (size === 1 && text[start + 1] !== ')')
      push(text[start]?.toLowerCase() === 'a' ? hash : FORMULA, 1, start);
    hash = SEED;
    size = 0;
  };
  const addLetter = (code: number, at: number) => {
    if (size++ === 0) start = at;
    hash = Math.imul(hash ^ code, 0x01000193);
  };
  const matchAt = (pattern: RegExp, at: number) => {
    pattern.lastIndex = at;
    return pattern.exec(text);
  };
  const afterFormula = (at: number, from: number, closer: string) => {
    let end = unclosed.has(closer) ? -1 : text.indexOf(closer, from);
    while (end > 0 && closer[0] === '$' && text[end - 1] === '\\' && text[end - 2] !== '\\')
      end = text.indexOf(closer, end + 1);
    if (end < 0) unclosed.add(closer);
    else push(FORMULA, 1, at);
    return end < 0 ? from : end + closer.length;
  };
  const afterBackslash = (at: number) => {
    if (matchAt(ACCENT, at)) return at + 2;
    endWord();
    const next = text[at + 1];
    if (next === '(' || next === '[') return afterFormula(at, at + 2, next === '(' ? '\\)' : '\\]');
    const [command, name = ''] = matchAt(COMMAND, at) ?? ['\\.'];
    const [argument = '', key = ''] = (KEYED.test(name) && matchAt(ARGUMENT, at + command.length)) || [];
    const end = at + command.length + argument.length;
    return name === 'begin' && MATH_ENVIRONMENT.test(key) ? afterFormula(at, end, `\\end{${key}}`) : end;
  };
  const afterOther = (at: number, character: string) => {
    if (character === '\\') return afterBackslash(at);
    if (character === '{' || character === '}') return at + 1;
    if (character > '\x7f' && LETTER.test(character)) {
      for (const letter of foldText(character)) addLetter(letter.charCodeAt(0), at);
      return at + 1;
    }
    endWord();
    if (character === '$')
      return text[at + 1] === '$' ? afterFormula(at, at + 2, '$$') : afterFormula(at, at + 1, '$');
    if (character === '%' && format === 'latex') return text.indexOf('\n', at) + 1 || text.length;
    if (character === '|' || character === ']') return at + (matchAt(LINK_TARGET, at)?.[0].length ?? 1);
    if (character === '\n' && words.paragraphs.at(-1) !== words.hashes.length && matchAt(BLANK_LINE, at))
      words.paragraphs.push(words.hashes.length);
    return at + 1;
  };

  for (let at = 0; at < text.length; ) {
    const code = text.charCodeAt(at);
    const lower = code | 32;
    if (lower >= 97 && lower <= 122) addLetter(lower, at++);
    else if (code === 32) {
      endWord();
      at++;
    } else at = afterOther(at, text.charAt(at));
  }
  endWord();
  if (words.paragraphs.at(-1) === words.hashes.length) words.paragraphs.pop();
  return words;
}

/** The length that the thresholds of the check count in: words and placeholders, with a space between. */
export function normalizedLength(text: string, format: TextFormat = 'markdown'): number {
  return Math.max(
    0,
    wordsOf(text, format).sizes.reduce((sum, size) => sum + size, -1),
  );
}
