import type { Command, Content, Environment, Formula } from '@m2/latex';

/** Commands that lead to what a record does not hold, or that hold no text. */
const LEFT_OUT = /^(?:label|includegraphics|includesvg|marginpar|todo|newblock)$/;
const WITH_OPTION = /^(?:item|subfloat|subfigure)$/;
/** The options before these names were for the layout. */
const NAMES_LAST = /^(?:(?:[cCv]|eq|auto|page|name)?ref|url|nolinkurl|path)$/;
const CITATION = /cite/i;
/** Their last argument is text, and the others are its box, its colour or its link, which a statement may not have. */
const WRAPPER =
  /box$|^(?:href|hyperref|hyperlink|hypertarget|textcolor|foreignlanguage|shortstack|makecell)$/;
const TABLE = /^(?:tabular|longtable)/;
const LIST = /^(?:itemize|enumerate|description)$/;

/** LaTeX that says what the content says, and needs none of its document's macros. */
export function latexOf(content: readonly Content[] = []): string {
  return joined(content.map(sourceOf));
}

/** A command must not run into the letters after it. */
function joined(pieces: readonly string[]): string {
  return pieces
    .filter(Boolean)
    .map((piece, at, all) =>
      /^\p{L}/u.test(piece) && /\\[a-zA-Z]+$/.test(all[at - 1] ?? '') ? ` ${piece}` : piece,
    )
    .join('');
}

export function escapedText(text: string): string {
  const named: Record<string, string> = {
    '\\': '\\textbackslash{}',
    '~': '\\textasciitilde{}',
    '^': '\\^{}',
    '\u00a0': '~',
  };
  return text.replace(/[\\~^\u00a0#$%&_{}]/g, (sign) => named[sign] ?? `\\${sign}`);
}

function sourceOf(node: Content): string {
  switch (node.type) {
    case 'text':
      return escapedText(node.value);
    case 'paragraph':
      return '\n\n';
    case 'group':
      return `{${latexOf(node.content)}}`;
    case 'command':
      return commandOf(node);
    case 'environment':
      return environmentOf(node);
    case 'formula':
      return formulaOf(node);
    case 'code':
      return node.language === undefined
        ? `\\texttt{${escapedText(node.value)}}`
        : `\n\\begin{verbatim}\n${node.value}\n\\end{verbatim}\n`;
    default:
      return node.value;
  }
}

function commandOf({ name, starred, args, words }: Command): string {
  const options = () => args.map((arg) => (arg ? `[${latexOf(arg)}]` : '')).join('');
  if (LEFT_OUT.test(name)) return '';
  if (name === '&') return name;
  if (name === 'bibitem') return `\n\\item{}[${escapedText(words.at(-1) ?? '')}] `;
  if (name === '\\') return '\\\\ ';
  if (WITH_OPTION.test(name)) return `\n\\${name}${options()} `;
  if (NAMES_LAST.test(name)) return `\\${name}{${words.at(-1) ?? ''}}`;
  if (CITATION.test(name) && words.length > 0) return `\\${name}${options()}{${words.at(-1) ?? ''}}`;
  if (WRAPPER.test(name) && args.length > 0) return latexOf(args.at(-1));
  const required = name === 'multicolumn' ? words : [];
  const braced = [...required, ...args.map((arg) => latexOf(arg))].map((each) => `{${each}}`);
  return `\\${name}${starred ? '*' : ''}${braced.join('')}`;
}

function environmentOf({ name, theorem, args, words, content }: Environment): string {
  const [title] = args;
  const body = latexOf(content);
  if (theorem)
    return `\n\n\\textbf{${escapedText(theorem.caption)}${title ? ` (${latexOf(title)})` : ''}.} ${body}\n\n`;
  if (name === 'thebibliography') return `\n\n\\textbf{References}\\begin{itemize}${body}\n\\end{itemize}`;
  if (TABLE.test(name)) return `\\begin{tabular}{${words.at(-1) ?? ''}}${body}\\end{tabular}`;
  if (LIST.test(name) || /^(?:proof|quote|figure|table)$/.test(name))
    return `\\begin{${name}}${body}\n\\end{${name}}`;
  // Any other is a frame or a list of the document's own, which only that document could set.
  const hasItems = content.some((node) => node.type === 'command' && node.name === 'item');
  return hasItems ? `\\begin{enumerate}${body}\n\\end{enumerate}` : `\n\n${body}\n\n`;
}

function formulaOf({ display, environment, rows }: Formula): string {
  const tex = rows
    .map(({ parts }) => joined(parts.map((part) => (typeof part === 'string' ? part : commandOf(part)))))
    .map((row) => row.replace(/\s+/g, ' '))
    .join('\\\\\n');
  if (!display) return tex.trim() && `$${tex}$`;
  if (!environment || environment === 'displaymath') return `\\[${tex}\\]`;
  return `\\begin{${environment}*}${tex}\\end{${environment}*}`;
}
