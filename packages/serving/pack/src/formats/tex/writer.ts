import { readMarkdown, type TextPart } from '@m2/markup';
import type { Edition } from '../../edition/edition.js';
import { phrase } from '../../edition/markdown.js';
import { argumentCount } from '../../edition/notation.js';
import { FormulaGate, WHOLE_DISPLAY } from '../formula.js';
import { figureOf, plainWords, webAddressOf, withQuotes } from '../parts.js';
import { ENVIRONMENT_STAND_INS, isOnlyForKatex, STAND_INS, withKnownColours } from './stand-ins.js';

type Parts = readonly TextPart[];

const ESCAPES: Readonly<Record<string, string>> = {
  '\\': '\\textbackslash{}',
  '^': '\\textasciicircum{}',
  '~': '\\textasciitilde{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '`': '\\textasciigrave{}',
  '-': '-{}',
};
const LONGEST_VERBATIM_LINE = 76;
const LONGEST_PLAIN_CELL = 40;
/** LaTeX stops at a fifth level of one kind of list. */
const DEEPEST_LIST = 4;

/** Text that TeX sets as it stands. */
export function escapeTex(text: string): string {
  return text
    .replace(/(?![\n\t])\p{Cc}|\p{Cs}/gu, '')
    .replace(/[\\^~<>|`{}$&#%_]|-(?=-)/g, (sign) => ESCAPES[sign] ?? `\\${sign}`)
    .replace(/\s*\n\s*/g, '\n');
}

/** `~` is active in TeX, and the id of a draft starts with it. */
export const labelOf = (anchor: string) => anchor.replace('~', 'draft-');

/** Writes the texts of an edition as LaTeX, and remembers what the preamble must then provide. */
export class TexWriter {
  readonly figures = new Map<string, Uint8Array>();
  readonly #edition: Edition;
  readonly #gate: FormulaGate;
  readonly #environments = new Set<string>();
  readonly #isForPaper: boolean;
  #depth = 0;
  /** The item that is being written, to which no reader needs a pointer. */
  current: string | undefined;

  /** Paper cannot be clicked, so there a link to a result is followed by its number. */
  constructor(edition: Edition, medium: 'paper' | 'screen') {
    this.#edition = edition;
    this.#gate = new FormulaGate(edition.macros);
    this.#isForPaper = medium === 'paper';
  }

  text(markdown: string): string {
    return this.#all(withQuotes(readMarkdown(markdown))).trim();
  }

  /** A title on one line, with no link in it. */
  title(title: string): string {
    const flat = (parts: Parts): Parts =>
      parts.flatMap((part) => ('parts' in part ? flat(part.parts) : part));
    return this.#all(flat(withQuotes(readMarkdown(phrase(title))))).trim();
  }

  /** The macros that were used, unless `defined` has them just so. Call it after the last text. */
  macroDefinitions(defined = ''): string[] {
    return this.#gate.usedMacros().flatMap(([name, body]) => {
      const count = argumentCount(body);
      const definition = `command{${name}}${count > 0 ? `[${count}]` : ''}{${withWholeCharacters(body)}}`;
      return defined.includes(`\n\\new${definition}`)
        ? []
        : `\\providecommand{${name}}{}\\renew${definition}`;
    });
  }

  standIns(): string[] {
    const commands = [...this.#gate.commands].sort().flatMap((name) => {
      const body = Object.hasOwn(this.#edition.macros, name) ? undefined : STAND_INS.get(name);
      return body ? `\\providecommand{${name}}${body.includes('#1') ? '[1]' : ''}{${body}}` : [];
    });
    const environments = [...this.#environments].sort().flatMap((name) => {
      const ends = ENVIRONMENT_STAND_INS.get(name);
      return ends
        ? `\\ifcsname ${name}\\endcsname\\else\\newenvironment{${name}}{${ends.join('}{')}}\\fi`
        : [];
    });
    return [...commands, ...environments];
  }

  /** A command that this TeX still lacks prints its own name, and does not stop the run. */
  lastResorts(): string[] {
    const names = [...this.#gate.commands].filter((name) => /^\\(?!relax$)[A-Za-z]+$/.test(name)).sort();
    if (names.length === 0) return [];
    const lines =
      names
        .map((name) => name.slice(1))
        .join(',')
        .match(/.{1,90}(?:,|$)/g) ?? [];
    return [
      '\\makeatletter',
      `\\@for\\mtwo@name:=%\n${lines.join('%\n')}%`,
      '\\do{\\@ifundefined{\\mtwo@name}{%',
      '  \\PackageWarningNoLine{m2}{\\@backslashchar\\mtwo@name\\space is unknown, and is printed as its name}%',
      '  \\expandafter\\edef\\csname\\mtwo@name\\endcsname{\\noexpand\\ensuremath{\\noexpand\\backslash\\noexpand\\mathtt{\\mtwo@name}}}}{}}',
      '\\makeatother',
    ];
  }

  #all(parts: Parts): string {
    // A display goes on with the sentence around it, so it is no paragraph of its own.
    const isDisplay = (part: TextPart | undefined) =>
      part?.type === 'paragraph' &&
      part.parts.length === 1 &&
      part.parts[0]?.type === 'formula' &&
      part.parts[0].display;
    const isGap = (part: TextPart, index: number) =>
      part.type === 'text' &&
      part.value.trim() === '' &&
      (isDisplay(parts[index - 1]) || isDisplay(parts[index + 1]));
    return parts.map((part, index) => (isGap(part, index) ? '' : this.#one(part))).join('');
  }

  #one(part: TextPart): string {
    switch (part.type) {
      case 'text':
        return escapeTex(part.value);
      case 'code':
        return this.#code(part.value);
      case 'listing':
        return this.#listing(part.value);
      case 'formula':
        return this.#formula(part.tex, part.display);
      case 'image':
        return this.#image(part);
      case 'break':
        return '\\leavevmode\\newline';
      case 'rule':
        return '\\par\\medskip\n';
      case 'paragraph':
        return `${this.#all(part.parts).trim()}\n`;
      case 'heading':
        return `\\par\\medskip\\noindent\\textbf{${this.#all(part.parts)}}\\par\\nopagebreak\n`;
      case 'emphasis':
        return `\\emph{${this.#all(part.parts)}}`;
      case 'strong':
        return `\\textbf{${this.#all(part.parts)}}`;
      case 'quote':
        return this.#nested('quote', () => this.#all(part.parts).trim());
      case 'list':
        return this.#list(part);
      case 'table':
        return this.#table(part.rows);
      case 'link':
        return this.#link(part);
      case 'node-link':
        return this.#nodeLink(part);
    }
  }

  #code(value: string): string {
    if (!this.#isForPaper) return `\\texttt{${escapeTex(value)}}`;
    // A long name may break, and has the font's own underscore, which a reader can search for and copy.
    const pieces = value
      .split(/(?<=[._/])(?=\w{3})/)
      .map((piece) => piece.split('_').map(escapeTex).join('\\symbol{95}'));
    return `\\texttt{${pieces.join('\\allowbreak{}')}}`;
  }

  #listing(value: string): string {
    const lines = value
      .replaceAll('\t', '    ')
      .replace(/(?!\n)\p{Cc}/gu, '')
      .split('\n');
    if (!/\\end\s*\{verbatim/.test(value) && lines.every(({ length }) => length <= LONGEST_VERBATIM_LINE))
      return `{\\small\n\\begin{verbatim}\n${lines.join('\n')}\n\\end{verbatim}\n}\n`;
    const set = lines.map((line) => `\\mbox{}\\texttt{${escapeTex(line).replaceAll(' ', '\\ ')}}`);
    return `\\begin{flushleft}\\small\n${set.join('\\\\\n')}\n\\end{flushleft}\n`;
  }

  #formula(written: string, display: boolean): string {
    const admitted = isOnlyForKatex(written, this.#edition.macros)
      ? undefined
      : this.#gate.admit(written, display);
    if (admitted === undefined) return this.#code(display ? `$$${written}$$` : `$${written}$`);
    const tex = withKnownColours(withWholeCharacters(admitted));
    for (const [, name = ''] of tex.matchAll(/\\begin\{(\w+)\}/g)) this.#environments.add(name);
    if (!display) return `$${tex || '{}'}$`;
    if (WHOLE_DISPLAY.test(tex)) return tex;
    // KaTeX breaks a line of any display, and LaTeX only within an environment.
    return /\\\\/.test(tex) && !tex.includes('\\begin')
      ? `\\begin{gather*}\n${tex}\n\\end{gather*}`
      : `\\[\n${tex}\n\\]`;
  }

  #image(part: Extract<TextPart, { type: 'image' }>): string {
    const [path = '', bytes] = figureOf(this.#edition, part.address) ?? [];
    if (!bytes || !/^[\w./-]+\.(?:png|jpe?g|pdf)$/.test(path))
      return escapeTex(`[Image${part.description && `: ${part.description}`}]`);
    this.figures.set(path, bytes);
    return `\\includegraphics[width=0.8\\linewidth,height=0.4\\textheight,keepaspectratio]{${path}}`;
  }

  #nested(environment: string, content: () => string): string {
    const isTooDeep = ++this.#depth > DEEPEST_LIST;
    const text = content();
    this.#depth--;
    return isTooDeep ? `\n\n${text}\n\n` : `\\begin{${environment}}\n${text}\n\\end{${environment}}\n`;
  }

  #list({ start, items }: Extract<TextPart, { type: 'list' }>): string {
    return this.#nested(start === undefined ? 'itemize' : 'enumerate', () => {
      const lines = items.map((parts, index) => {
        const text = this.#all(parts).trim();
        const number = start === undefined ? undefined : `${start + index}.`;
        if (this.#depth > DEEPEST_LIST) return `${number ?? '--'} ${text}\n`;
        const own = number ? undefined : /^\((?:[A-Za-z]?\d+|[A-Za-z]|[ivx]+)\)(?= )/.exec(text)?.[0];
        if (own) return `\\item[${own}]${text.slice(own.length)}`;
        return `\\item${start !== 1 && number ? `[${number}]` : text.startsWith('[') ? '{}' : ''} ${text}`;
      });
      return lines.join('\n');
    });
  }

  #table(rows: readonly (readonly Parts[])[]): string {
    const count = Math.max(...rows.map(({ length }) => length));
    const isWide = Array.from({ length: count }, (_, column) =>
      rows.some((row) => plainWords(row[column] ?? []).length > LONGEST_PLAIN_CELL),
    );
    const wide = isWide.filter(Boolean).length;
    const width = Math.max(0.12, (0.9 - 0.16 * (count - wide)) / wide).toFixed(2);
    const columns = isWide.map((each) => (each ? `p{${width}\\linewidth}` : 'l')).join('');
    const inline = (part: TextPart): TextPart =>
      part.type === 'formula' ? { ...part, display: false } : part;
    const [head, ...body] = rows.map(
      (row) =>
        `${row
          .map((cell) => this.#all(cell.map(inline)))
          .join(' & ')
          .replace(/^[[*]/, '{}$&')} \\\\`,
    );
    const environment = this.#isForPaper ? 'longtable' : 'tabular';
    const table = [
      `\\begin{${environment}}{${columns}}`,
      '\\hline',
      head,
      '\\hline',
      ...body,
      '\\hline',
      `\\end{${environment}}`,
    ];
    // A table that is first in a theorem would otherwise be set before its head.
    return `\\leavevmode\n${table.join('\n')}\n`;
  }

  #link({ address, parts }: Extract<TextPart, { type: 'link' }>): string {
    const source = address.startsWith('#') && this.#edition.locate(address);
    const text = this.#all(parts);
    if (source) return `\\hyperref[${source.anchor}]{${text}}`;
    const web = webAddressOf(address)?.replace(
      /[^\w%#:/?&=.,;+@!*'()-]/g,
      (sign) => `%${sign.charCodeAt(0).toString(16).padStart(2, '0')}`,
    );
    const breakable =
      this.#isForPaper && parts.every(({ type }) => type === 'text')
        ? text.replace(/\/(?=\w)/g, '/\\allowbreak{}')
        : text;
    return web ? `\\href{${web.replace(/[%#&]/g, '\\$&')}}{${breakable}}` : text;
  }

  #nodeLink({ target, parts }: Extract<TextPart, { type: 'node-link' }>): string {
    const text = this.#all(parts) || escapeTex(target);
    const destination = this.#edition.locate(target);
    if (!destination) return text;
    const { anchor, item, mark } = destination;
    if (item && text === item.number) return `\\ref{${labelOf(item.node.tag)}}`;
    const link = (shown: string) => `\\hyperref[${labelOf(anchor)}]{${shown}}`;
    if (mark) return link(`${text}~[${mark}]`);
    const isPointed =
      this.#isForPaper &&
      item &&
      item.node.tag !== this.current &&
      !['definition', 'concept'].includes(item.node.kind);
    return link(isPointed && !text.includes(item.number) ? `${text}~\\textup{(${item.number})}` : text);
  }
}

/** To pdfTeX a character beyond ASCII is several tokens, of which a script or a command would take only the first. */
function withWholeCharacters(tex: string): string {
  return tex.replace(/(?<=[_^]\s*)[^\0-\x7f]|(?![\0-\x7f])\p{L}/gu, '{$&}');
}
