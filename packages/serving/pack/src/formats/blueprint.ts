import { type Edition, type Files, type Item, itemsOf, nounOf, type Piece } from '../edition/edition.js';
import { mannerOf } from '../volume/shape.js';
import { characterDeclarations } from './tex/characters.js';
import { blocks, type Dialect, documentParts, PACKAGES, theoremDeclarations } from './tex/document.js';
import { escapeTex, labelOf, TexWriter } from './tex/writer.js';

const PRINT_MACROS = String.raw`% The web version gives these a meaning. In print they show nothing.
\newcommand{\lean}[1]{}
\newcommand{\uses}[1]{}
\newcommand{\proves}[1]{}
\newcommand{\discussion}[1]{}
\newcommand{\leanok}{}
\newcommand{\mathlibok}{}
\newcommand{\notready}{}`;

const PLASTEX_CONFIG = `[general]
renderer=HTML5
copy-theme-extras=yes
plugins=plastexdepgraph plastexshowmore leanblueprint

[document]
toc-depth=3
toc-non-files=True

[files]
directory=../web/
split-level=0

[html5]
localtoc-level=0
mathjax-dollars=False
`;

/** A name with one of these could not be the argument of a command. */
const UNFIT_FOR_TEX = /[\\{}%#^\p{Cc}]/u;

/** `blueprint/src/`, as leanblueprint lays it out. Each label is a tag. */
export function blueprint(edition: Edition): Files {
  const { volume, sources } = edition;
  const writer = new TexWriter(edition, 'screen');
  const items = itemsOf(edition);
  const hasUses = items.some((item) => [item, ...item.proofs].some(({ uses }) => uses.length > 0));
  const dialect: Dialect = {
    // A blueprint shows how far a result has come by its colour, and not by its name.
    captionOf: ({ node }) => nounOf(node),
    marksOf: (piece, item) => marksOf(piece, item, hasUses),
    noteOf: ({ note }) => {
      const rest = note.replace(/ ?Lean: `.*$/, '');
      return rest && `\n{\\small ${writer.text(rest)}}`;
    },
  };
  const parts = documentParts(edition, writer, dialect);
  const entries = sources.map((source, index) => ({ ...source, key: String(index + 1) }));
  const content = blocks(
    parts.preface,
    parts.chapters,
    ...edition.appendices.filter(({ anchor }) => anchor !== 'index').map(parts.appendix),
    entries.length > 0 && parts.appendix({ anchor: 'sources', title: 'Sources', text: '', entries }),
  );
  const title = `\\title{${writer.title(volume.title)}}\n\\author{${volume.editors.map(escapeTex).join(' \\and ')}}\n\\date{}`;
  const common = [...writer.macroDefinitions(), ...theoremDeclarations(edition, dialect)].join('\n');
  const print = [
    PRINT_MACROS,
    '\\ifdefined\\DeclareUnicodeCharacter',
    ...characterDeclarations(content, title, common),
    '\\fi',
    ...writer.standIns(),
    ...writer.lastResorts(),
  ];
  const environments = [...new Set(items.map(({ node }) => nounOf(node).toLowerCase()))].join('+');
  const entry = (medium: string, packages: string) =>
    blocks(
      `% ${edition.name}, written by m2 pack.\n\\documentclass{${mannerOf(volume).isArticle ? 'article' : 'report'}}`,
      `${PACKAGES}\n\\usepackage{color,graphicx}\n\\usepackage{hyperref}\n${packages}`,
      `\\input{macros/common}\n\\input{macros/${medium}}`,
      title,
      '\\begin{document}\n\\maketitle\n\\input{content}\n\\end{document}',
    );
  const texts = {
    'web.tex': entry('web', `\\usepackage[showmore, dep_graph, thms=${environments}]{blueprint}`),
    'print.tex': entry('print', '\\usepackage[a4paper]{geometry}'),
    'content.tex': content,
    'macros/common.tex': common,
    'macros/web.tex': '% Macros for the web version only.',
    'macros/print.tex': print.join('\n'),
    'blueprint.sty': '% plasTeX has its own version of this package.\n\\DeclareOption*{}\n\\ProcessOptions',
    'plastex.cfg': PLASTEX_CONFIG.trim(),
    latexmkrc: "$pdf_mode = 1;\n@default_files = ('print.tex');",
  };
  const files = [
    ...Object.entries(texts).map(([path, text]) => [path, `${text}\n`] as const),
    ...writer.figures,
  ];
  return new Map<string, string | Uint8Array>(files.map(([path, text]) => [`blueprint/src/${path}`, text]));
}

/**
 * `\leanok` is written only where a build has found it true. On a proof or a definition it claims that nothing
 * under it is open, and elsewhere only that the statement is in Lean.
 */
function marksOf({ node, uses, leanNames }: Piece, item: Item, hasUses: boolean): string {
  const isProof = node !== item.node;
  const names = leanNames.filter((name) => !UNFIT_FOR_TEX.test(name));
  const claimsAll = isProof || node.kind === 'definition';
  const states = claimsAll ? ['checked'] : ['checked', 'conditional', 'proved_on_open_lemmas', 'stated'];
  const marks = [
    `\\label{${labelOf(node.tag)}}`,
    isProof && `\\proves{${labelOf(item.node.tag)}}`,
    names.length > 0 && `\\lean{${names.join(', ')}}`,
    states.includes(item.proofState) && '\\leanok',
    // A reader that meets no \uses at all takes the references in proofs for edges.
    (uses.length > 0 || (isProof && !hasUses)) && `\\uses{${uses.map(labelOf).join(', ')}}`,
  ];
  return marks
    .filter(Boolean)
    .map((mark) => `\n  ${mark}`)
    .join('');
}
