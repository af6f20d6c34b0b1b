import { plainName } from '@m2/notation';
import { listOf } from '@m2/text';
import { type Edition, type Files, printedTag } from '../edition/edition.js';
import { mannerOf } from '../volume/shape.js';
import { characterDeclarations } from './tex/characters.js';
import { blocks, type Dialect, documentParts, PACKAGES, theoremDeclarations } from './tex/document.js';
import { escapeTex, labelOf, TexWriter } from './tex/writer.js';

/** What arXiv reads to learn how a submission is compiled. */
const ARXIV_README = {
  spec_version: 1,
  texlive_version: '2025',
  process: { compiler: 'pdflatex' },
  sources: [{ filename: 'main.tex', usage: 'toplevel' }],
};

const LAYOUT = String.raw`\usepackage[a4paper,hmargin=32mm,vmargin=30mm]{geometry}
\usepackage{color,graphicx,longtable,multicol}
\definecolor{faint}{gray}{0.38}
\definecolor{link}{rgb}{0.36,0.1,0.06}
\setlength{\emergencystretch}{3em}
\raggedbottom
\renewcommand{\labelitemi}{$\bullet$}
\renewcommand{\arraystretch}{1.15}
% The tag of an item, in the margin of its first line.
\newcommand{\nodetag}[1]{\leavevmode\vadjust{\vbox to0pt{\vss
  \hbox to0pt{\hss\normalfont\scriptsize\ttfamily\textcolor{faint}{#1}\hspace{2em}}\kern2pt}}\ignorespaces}
% Small print under an item.
\newcommand{\nodenote}[1]{\par\ifdim\lastskip>0pt\vskip-\lastskip\fi\nopagebreak\vspace{2pt}
  {\footnotesize\raggedright\noindent\textcolor{faint}{#1}\par}\smallskip}`;

/** `latex/`, which pdfLaTeX compiles alone: the bibliography comes as BibTeX's output too. */
export function latex(edition: Edition): Files {
  const { volume, macroPackage, sources } = edition;
  const { isArticle } = mannerOf(volume);
  const isBook = volume.kind === 'book' || volume.kind === 'reference';
  const writer = new TexWriter(edition, 'paper');
  const dialect: Dialect = {
    captionOf: ({ label }) => label,
    marksOf: ({ node }, item) =>
      node === item.node
        ? `\\label{${labelOf(node.tag)}}\\nodetag{${escapeTex(printedTag(node.tag))}}`
        : `\\phantomsection\\label{${labelOf(node.tag)}}`,
    noteOf: ({ note }) => note && `\\nodenote{${writer.text(note)}}`,
  };
  const parts = documentParts(edition, writer, dialect);
  const entries = sources.map(({ anchor, text }) => ({
    anchor,
    tex: `\\phantomsection\\label{${anchor}}${writer.text(text)}`,
  }));
  const index = edition.appendices.find(({ anchor }) => anchor === 'index');
  const title = writer.title(volume.title);
  const body = blocks(
    isBook && '\\frontmatter',
    // A title page has the number of the page after it, and so must have no anchor.
    isArticle ? '\\maketitle' : '\\hypersetup{pageanchor=false}\\maketitle\\hypersetup{pageanchor=true}',
    '\\tableofcontents',
    parts.preface,
    isBook && '\\mainmatter',
    parts.chapters,
    ...edition.appendices.filter((each) => each !== index).map(parts.appendix),
    entries.length > 0 &&
      `${isArticle ? '' : '\\clearpage'}\\phantomsection\\addcontentsline{toc}{${isArticle ? 'section' : 'chapter'}}{Sources}\n\\nocite{*}\n\\bibliographystyle{unsrt}\n\\bibliography{main}`,
    index &&
      `${parts.unnumbered(index.title, index.anchor)}\n\\begin{multicols}{2}\\small\\raggedright\\setlength{\\leftskip}{1em}\\setlength{\\parindent}{-1em}\n${writer.text(index.text)}\n\\end{multicols}`,
  );
  const authors = escapeTex(listOf(volume.editors));
  const macros = [...writer.macroDefinitions(macroPackage), ...writer.standIns()];
  const preamble = [
    `% ${edition.name}, written by m2 pack. Run pdflatex on it until the references settle.`,
    `\\documentclass[11pt${isBook ? ',oneside' : ''}]{${isArticle ? 'article' : isBook ? 'book' : 'report'}}`,
    PACKAGES,
    LAYOUT,
    macroPackage === undefined ? [] : '\\usepackage{m2}',
    `\\usepackage[colorlinks,allcolors=link,pdftitle={${escapeTex(plainName(volume.title))}}]{hyperref}`,
    [
      '\\ifdefined\\DeclareUnicodeCharacter',
      ...characterDeclarations(
        body,
        title,
        authors,
        macroPackage ?? '',
        ...macros,
        ...entries.map(({ tex }) => tex),
      ),
      '\\fi',
    ],
    macros,
    writer.lastResorts(),
    theoremDeclarations(edition, dialect),
    `\\renewcommand{\\${isArticle ? 'refname' : 'bibname'}}{Sources}`,
    `\\title{${title}}\n\\author{Edited by ${authors}}\n\\date{${volume.release ? `Release ${volume.release}` : 'Draft'}}`,
  ];
  const bbl = entries.map(({ anchor, tex }) => `\\bibitem{${anchor}}\n${tex}\n\n`).join('');
  const files: Files = new Map([
    ['main.tex', `${preamble.flat().join('\n')}\n\n\\begin{document}\n\n${body}\n\n\\end{document}\n`],
    [
      'main.bib',
      entries
        .map(({ anchor, tex }) => `@misc{${anchor},\n  howpublished = {${tex.replace(/\.$/, '')}}\n}\n`)
        .join('\n'),
    ],
  ]);
  if (bbl)
    files.set(
      'main.bbl',
      `\\begin{thebibliography}{${entries.length}}\n\\raggedright\n\n${bbl}\\end{thebibliography}\n`,
    );
  if (macroPackage !== undefined) files.set('m2.sty', macroPackage);
  if (isArticle) files.set('00README.json', `${JSON.stringify(ARXIV_README, null, 2)}\n`);
  return new Map([...files, ...writer.figures].map(([path, content]) => [`latex/${path}`, content]));
}
