import type { Lexer } from './lexer.js';
import type { Spot } from './source.js';
import { isChar, makeToken, sourceOf, type Token } from './tokens.js';

interface Listener {
  onUnclosed(brace: Spot): void;
  /** A search for the end of an argument failed, so these tokens will be read again. */
  onReread(first: Token, count: number): void;
}

interface Frame {
  readonly lexer: Lexer | undefined;
  /** To be read before the rest of the file, last first. */
  pending: Token[];
}

/** The tokens still to be read, not yet expanded, and the ways in which TeX takes arguments from them. */
export class Input {
  private readonly outer: Frame[] = [];
  private frame: Frame = { lexer: undefined, pending: [] };
  private readonly neverClosed = new Set<string>();

  constructor(private readonly listener: Listener) {}

  get lexer(): Lexer | undefined {
    return this.frame.lexer;
  }

  /** The files being read, outermost first. */
  get openPaths(): string[] {
    return [...this.outer, this.frame].flatMap(({ lexer }) => lexer?.file.path ?? []);
  }

  open(lexer: Lexer): void {
    this.outer.push(this.frame);
    this.frame = { lexer, pending: [] };
  }

  next(): Token | undefined {
    for (;;) {
      const token = this.nextInFile();
      const outer = token ? undefined : this.outer.pop();
      if (!outer) return token;
      this.frame = outer;
    }
  }

  /** An argument never reaches past the end of its file. */
  nextInFile(): Token | undefined {
    return this.frame.pending.pop() ?? this.frame.lexer?.next();
  }

  back(token: Token | undefined): void {
    if (token) this.frame.pending.push(token);
  }

  insert(tokens: readonly Token[]): void {
    for (let index = tokens.length - 1; index >= 0; index--) this.back(tokens[index]);
  }

  /** Goes on after the file that is being read. */
  skipFile(): void {
    this.frame.pending = [];
    this.frame.lexer?.skipRest();
  }

  /** Forgets what macros have produced and is not yet read. */
  dropExpansions(): void {
    this.frame.pending = this.frame.pending.filter(({ depth }) => depth === 0);
  }

  nextSolid(): Token | undefined {
    let token = this.nextInFile();
    while (token?.kind === 'space') token = this.nextInFile();
    return token;
  }

  /** Takes the next token but for spaces if `accepts` does, and otherwise leaves the spaces too. */
  takeIf(accepts: (token: Token) => boolean): Token | undefined {
    let space: Token | undefined;
    let token = this.nextInFile();
    for (; token?.kind === 'space'; token = this.nextInFile()) space = token;
    if (token && accepts(token)) return token;
    this.back(token);
    this.back(space);
    return undefined;
  }

  takeChar(character: string): boolean {
    return this.takeIf((token) => isChar(token, character)) !== undefined;
  }

  /** One of TeX's tokens: of a word, only the first letter. */
  single(): Token | undefined {
    const token = this.nextSolid();
    if (token?.kind !== 'word') return token;
    const [first = ''] = token.text;
    const rest = token.text.slice(first.length);
    if (rest) this.back(makeToken('word', rest, token, token.depth));
    return makeToken('word', first, token, token.depth);
  }

  /** A group without its braces, or one token. A group that never closes gives nothing, and stays. */
  argument(): Token[] {
    const first = this.single();
    if (!first) return [];
    if (first.kind === 'close' || first.kind === 'par') {
      this.back(first);
      return [];
    }
    if (first.kind !== 'open') return [first];
    const tokens = this.neverClosed.has(keyOf(first))
      ? undefined
      : this.until(({ kind }) => kind === 'close');
    if (!tokens) this.listener.onUnclosed(first);
    return tokens ?? [];
  }

  /** The argument as written, for a name. */
  name(): string {
    return sourceOf(this.argument()).trim();
  }

  /** LaTeX's own commands end it at the first closer. Those of xparse let pairs of brackets nest in it. */
  optional(opener = '[', closer = ']', end: 'first' | 'matching' = 'first'): Token[] | undefined {
    const first = this.takeIf((token) => isChar(token, opener));
    if (!first) return undefined;
    let depth = 0;
    const tokens = this.until((token) => {
      if (isChar(token, closer)) return depth-- === 0;
      if (end === 'matching' && isChar(token, opener)) depth++;
      return false;
    }, 'paragraph');
    if (!tokens) this.back(first);
    return tokens;
  }

  /** Like {@link until} within a paragraph, but the token that ends them stays. */
  before(ends: (token: Token) => boolean): Token[] | undefined {
    return this.until((token) => {
      if (ends(token)) this.back(token);
      return ends(token);
    }, 'paragraph');
  }

  /** The tokens before the first one outside braces that `ends` them. If there is none, nothing is taken. */
  until(
    ends: (token: Token, before: readonly Token[]) => boolean,
    within: 'file' | 'paragraph' = 'file',
  ): Token[] | undefined {
    const tokens: Token[] = [];
    const open: Token[] = [];
    for (let token = this.nextInFile(); token; token = this.nextInFile()) {
      if (open.length === 0 && ends(token, tokens)) return tokens;
      tokens.push(token);
      if (token.kind === 'open') open.push(token);
      else if (token.kind === 'close' && !open.pop()) break;
      if (
        within === 'paragraph' &&
        (tokens.length > LONGEST_OPTION || (token.kind === 'par' && !open.length))
      ) {
        open.length = 0;
        break;
      }
    }
    // Remembered, so that many unclosed braces do not each cost a search to the end of the file.
    for (const token of open) if (token.depth === 0) this.neverClosed.add(keyOf(token));
    if (tokens[0]) this.listener.onReread(tokens[0], tokens.length);
    this.insert(tokens);
    return undefined;
  }
}

const LONGEST_OPTION = 2000;

function keyOf({ file, offset }: Spot): string {
  return `${offset} ${file.path}`;
}
