import { childrenNamed, textOf, type XmlElement } from '@m2/xml';
import { escapedText } from '../latex/write.js';

/** Answers, pictures, index entries, and the code of interactive exercises. */
const LEFT_OUT = new Set(
  `title idx notation proof hint answer solution response feedback evaluation setup pg-code pg-macros image video
  interactive latex-image prefigure description shortdescription instruction col output`.split(/\s+/),
);
const SIGNS = new Map(
  Object.entries({
    ...{ nbsp: '~', mdash: '—', ndash: '–', ellipsis: '…', ie: 'i.e.', eg: 'e.g.', etc: 'etc.', ca: 'ca.' },
    ...{ lq: '“', rq: '”', lsq: '‘', rsq: '’', times: '×', degree: '°', dollar: '\\$', percent: '\\%' },
    ...{ latex: 'LaTeX', tex: 'TeX', fillin: '\\_\\_\\_\\_', var: '\\_\\_\\_\\_' },
  }),
);
const AROUND = new Map<string, readonly [string, string]>([
  ...['em', 'term', 'pubtitle', 'foreign'].map((name) => [name, ['\\emph{', '}']] as const),
  ...['p', 'caption', 'line', 'premise', 'choice', 'block'].map((name) => [name, ['', '\n\n']] as const),
  ...['ol', 'choices'].map((name) => [name, ['\\begin{enumerate}', '\\end{enumerate}']] as const),
  ...['ul', 'dl'].map((name) => [name, ['\\begin{itemize}', '\\end{itemize}']] as const),
  ['alert', ['\\textbf{', '}']],
  ['c', ['\\texttt{', '}']],
  ['q', ['“', '”']],
  ['sq', ['‘', '’']],
  ['fn', ['\\footnote{', '}']],
  ['blockquote', ['\\begin{quote}', '\\end{quote}']],
]);
/** PreTeXt defines these for every book, since XML reserves the characters. */
export const PRETEXT_MACROS = String.raw`\def\lt{<}\def\gt{>}\def\amp{&}`;

/** What an element of PreTeXt holds, as LaTeX that may still use the book's macros. */
export function latexOfChildren({ children }: XmlElement): string {
  const nameAt = (at: number) => (typeof children[at] === 'object' ? children[at].name : undefined);
  const [first, last] = [
    children.findIndex((_, at) => nameAt(at) === 'task'),
    children.findLastIndex((_, at) => nameAt(at) === 'task'),
  ];
  return children
    .map((child, at) => {
      if (typeof child === 'string') return escapedText(child.replace(/[ \t\n]+/g, ' '));
      return (
        (at === first ? '\\begin{enumerate}' : '') + latexOf(child) + (at === last ? '\\end{enumerate}' : '')
      );
    })
    .join('');
}

function latexOf(element: XmlElement): string {
  const { name, attributes } = element;
  if (LEFT_OUT.has(name)) return '';
  if (name === 'm') return `\\(${mathOf(element)}\\)`;
  if (/^m[ed]n?$/.test(name)) {
    const rows = childrenNamed(element, 'mrow').map(mathOf);
    if (rows.length === 0) return `\\[${mathOf(element)}\\]`;
    const environment = rows.some((row) => /&|\\amp/.test(row)) ? 'align*' : 'gather*';
    return `\\begin{${environment}}${rows.join('\\\\{}')}\\end{${environment}}`;
  }
  if (/^(?:pre|cd|input|code)$/.test(name))
    return `\n\\begin{verbatim}\n${textOf(element).trim()}\n\\end{verbatim}\n`;
  if (name === 'tabular') return tableOf(element);
  const inner = latexOfChildren(element);
  if (name === 'xref') return inner.trim() || `\\ref{${attributes.ref ?? attributes.first ?? ''}}`;
  if (name === 'url') return inner.trim() || escapedText(attributes.href ?? '');
  if (/^(?:li|task|choice)$/.test(name)) {
    const [title] = childrenNamed(element, 'title');
    return `\\item{}${title ? `\\textbf{${latexOfChildren(title)}} ` : ''}${inner}`;
  }
  const [before, after] = AROUND.get(name) ?? ['', ''];
  return SIGNS.get(name) ?? before + inner + after;
}

/** An element within a formula is a blank to fill in. */
function mathOf({ children }: XmlElement): string {
  const pieces = children.map((child) =>
    typeof child === 'string' ? child : child.name === 'xref' ? '' : '\\underline{\\quad}',
  );
  return `${pieces
    .join('')
    .replace(/(?<!\\)%.*/g, '')
    .replace(/\s+/g, ' ')}`;
}

function tableOf(table: XmlElement): string {
  const rows = childrenNamed(table, 'row').map((row) =>
    childrenNamed(row, 'cell').map((cell) => latexOfChildren(cell).replace(/\s+/g, ' ')),
  );
  const columns = 'l'.repeat(rows.reduce((most, { length }) => Math.max(most, length), 1));
  return `\\begin{tabular}{${columns}}${rows.map((cells) => cells.join(' & ')).join('\\\\{}')}\\end{tabular}`;
}
