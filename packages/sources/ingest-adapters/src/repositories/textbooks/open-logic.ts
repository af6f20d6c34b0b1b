import type { Snapshot } from '@m2/ingest';
import type { LatexDocument } from '@m2/latex';
import { readDocument, withDefinitions } from '../latex/document.js';

// The Open Logic Text is a kit, whose words, letters and variants are chosen with active characters and loops over
// lists. The LaTeX reader has neither, so the choices of its own configuration are written into the text first.

const ENTRY = 'open-logic-complete.tex';
const CONFIGURATION = ['open-logic-config.sty', 'open-logic-complete-config.sty'];
const FORMULAS = 'sty/open-logic-formulas.sty';
const CAPTIONS = String.raw`\def\setlocalecaption#1#2#3{\csdef{#2name}{#3}}`;
const DEFINITIONS = String.raw`
  \def\chosen#1#2{#1}\def\unchosen#1#2{#2}\def\tagrefs#1{}\def\tagtrue#1{}\def\tagfalse#1{}
  \def\chosenitem#1#2{\ifstrempty{#1}{}{\item#1}}\def\unchosenitem#1#2{\chosenitem{#2}{}}
  \DeclareDocumentCommand\tagprob{o m}{}\def\tagendprob{}\def\mathexclaim{!}
  \DeclareDocumentCommand\olimport{s o m o}{}\DeclareDocumentCommand\olsection{o m}{\section{#2}}
  \DeclareDocumentCommand\olasset{o m}{}\def\applytofirst#1#2{#1{#2}}\def\gn#1{\ulcorner#1\urcorner}
  \def\reflectbox#1{#1}\def\pto{\mathrel{⇸}}\def\varolessthan{\mathrel{⧀}}\def\nicefrac{\frac}
  \def\xLongrightarrow{\xRightarrow}\lstnewenvironment{oltableau}{}{}\lstnewenvironment{tableau}{}{}
  \renewenvironment{tagblock}[1]{}{}\renewenvironment{tagenumerate}[1]{\begin{enumerate}}{\end{enumerate}}`;

/** Reads each section once, though the whole book sets some of them twice. */
export function readOpenLogic(snapshot: Snapshot): LatexDocument {
  const configuration = CONFIGURATION.map((path) => snapshot.text(path))
    .join('\n')
    .replace(/(?<!\\)%.*/g, '');
  const sections = snapshot.files.filter((path) => /^content\/.+\/.+\.tex$/.test(path));
  const rewrites = [
    withNestedOptionsBraced,
    wordChooser(configuration),
    tagChooser(configuration),
    letterChooser(snapshot.text(FORMULAS)),
  ];
  return readDocument(snapshot, ENTRY, (text, path) => {
    if (path.startsWith('content/')) return rewrites.reduce((done, rewrite) => rewrite(done), text);
    // Derivations are drawings, which stay as they are written.
    if (path.endsWith('/bussproofs-extra.sty')) return '';
    if (path !== ENTRY) return text.replace('environment{prooftree}', 'environment{restyled}');
    const body = sections.map((section) => `\\input{${section}}`).join('');
    return (
      CAPTIONS +
      withDefinitions(
        text.replace(/(?<=^\\begin\{document\}).*(?=\\end\{document\})/ms, () => body),
        DEFINITIONS,
      )
    );
  });
}

/** `!!^a{element}` is "An element", and `!!{formula}s` the plural that the configuration gives. */
function wordChooser(configuration: string) {
  const settings = configuration.matchAll(/\\settexttoken\{([^}]*)\}(\*?)\{([^}]*)\}\s*\{([^}]*)\}/g);
  const words = new Map(Array.from(settings, ([, key, star, s, p]) => [key, { a: star ? 'an' : 'a', s, p }]));
  const formOf = (form: string, written: string) => {
    const key = written.replace(/\s+/g, ' ');
    const [lower, forms] = [form.toLowerCase(), words.get(key) ?? { a: 'a', s: key, p: `${key}s` }];
    const word = (lower === 'a' ? forms.a : lower === 'p' ? forms.p : forms.s) ?? key;
    return form === lower ? word : word.charAt(0).toUpperCase() + word.slice(1);
  };
  // A key may be wrapped, and the lines after it must keep their numbers.
  const breaksOf = (key: string) => key.replace(/[^\n]/g, '').replaceAll('\n', '%\n');
  return (text: string) =>
    text
      .replace(
        /!!(\^?)(a?)\{([^{}]*)\}(s?)/g,
        (_, capital: string, article: string, key: string, plural: string) => {
          const forms = [article, plural ? 'p' : 's'].filter(Boolean);
          const said = forms.map((form, at) => formOf(capital && at === 0 ? form.toUpperCase() : form, key));
          return `${breaksOf(key)}${said.join(' ')}`;
        },
      )
      .replace(
        /\\(?:use|print)token\{(\w)\}\{([^{}]*)\}|\\([aA])rticle\{([^{}]*)\}/g,
        (_, ...parts: string[]) => {
          const key = parts[1] ?? parts[3] ?? '';
          return breaksOf(key) + formOf(parts[0] ?? parts[2] ?? 's', key);
        },
      );
}

/** A list of tags holds if one of them does. Each tag has a twin that starts with `not`. */
function tagChooser(configuration: string) {
  const values = new Map<string, boolean>();
  for (const [, value, tags = ''] of configuration.matchAll(/\\tag(true|false)\{([^}]*)\}/g))
    for (const tag of tags.split(','))
      values.set(tag.trim(), value === 'true').set(`not${tag.trim()}`, value !== 'true');
  return (text: string) =>
    text.replace(/\\(iftag|tagitem)\s*\{([^{}]*)\}/g, (found, command: string, tags: string) => {
      const holds = tags.split(',').some((tag) => values.get(tag.trim()));
      const item = command === 'tagitem' ? 'item' : '';
      return `${'%\n'.repeat(found.split('\n').length - 1)}\\${holds ? '' : 'un'}chosen${item}`;
    });
}

/** In a formula, `!A` is a Greek letter. */
function letterChooser(formulas: string) {
  const table = /\\olgreekformulas[^/]*\\lookup\{([^}]*)\}/.exec(formulas)?.[1] ?? '';
  const letters = new Map(table.split(',').map((pair) => [pair[0], pair.slice(2)]));
  return (text: string) =>
    text.replace(
      /(?:(?<!\\)!|\\formula\s*(?=\{))(\{[A-Z]\}|[A-Z])/g,
      (_, letter: string) => `{${letters.get(letter.replace(/[{}]/g, '')) ?? letter}}`,
    );
}

/** The book's formulas nest options, as in `\lexists[y][\eq[x][y]]`, and the reader ends one at the first `]`. */
function withNestedOptionsBraced(text: string): string {
  const pieces = text.split(/(\\(?:left|right|[bB]igg?[lr]?)?[[\]]|[[\]$]|\n\n)/);
  const open: { readonly at: number; isNesting: boolean }[] = [];
  for (const [at, piece] of pieces.entries()) {
    if (piece === '[') open.push({ at, isNesting: false });
    else if (piece === '$' || piece === '\n\n') open.length = 0;
    else if (piece === ']') {
      const closed = open.pop();
      if (closed?.isNesting) [pieces[closed.at], pieces[at]] = ['[{', '}]'];
      for (const outer of open) outer.isNesting = true;
    }
  }
  return pieces.join('');
}
