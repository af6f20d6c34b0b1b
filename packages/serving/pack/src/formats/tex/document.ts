import { plainName } from '@m2/notation';
import {
  type Appendix,
  type Edition,
  type Item,
  itemsOf,
  type Passage,
  type Piece,
  proofTitle,
  runOn,
} from '../../edition/edition.js';
import { mannerOf } from '../../volume/shape.js';
import { escapeTex, labelOf, type TexWriter } from './writer.js';

/** How a kind of LaTeX document marks its items. */
export interface Dialect {
  captionOf(item: Item): string;
  /** What opens the environment of an item, or of one of its proofs. */
  marksOf(piece: Piece, item: Item): string;
  noteOf(piece: Piece): string;
}

export const PACKAGES = '\\usepackage{amsmath,amssymb,amsthm,amscd}';

const lines = (...parts: readonly (string | false | undefined)[]) => parts.filter(Boolean).join('\n');
export const blocks = (...parts: readonly (string | false | undefined)[]) =>
  parts.filter(Boolean).join('\n\n');

/** All items share one counter, so LaTeX arrives at the numbers of the lock by itself. */
export function theoremDeclarations(edition: Edition, { captionOf }: Dialect): string[] {
  const styleOf = ({ node: { kind } }: Item) =>
    kind === 'statement' || kind === 'conjecture' ? 'plain' : 'definition';
  const styles = new Map(itemsOf(edition).map((item) => [captionOf(item), styleOf(item)]));
  styles.delete('Theorem');
  return [
    `\\newtheorem{theorem}{Theorem}[${levelsOf(edition)[0]}]`,
    ...Array.from(
      styles,
      ([caption, style]) =>
        `\\theoremstyle{${style}}\\newtheorem{${caption.toLowerCase()}}[theorem]{${caption}}`,
    ),
  ];
}

function levelsOf({ volume }: Edition) {
  return mannerOf(volume).isArticle
    ? (['section', 'subsection'] as const)
    : (['chapter', 'section'] as const);
}

/** The parts of a document, as LaTeX. */
export function documentParts(edition: Edition, writer: TexWriter, dialect: Dialect) {
  const [upper, lower] = levelsOf(edition);
  const heading = (level: string, title: string, anchor: string) => {
    const set = writer.title(title);
    const safe = set.includes('$') ? `\\texorpdfstring{${set}}{${escapeTex(plainName(title))}}` : set;
    return `\\${level}{${safe}}\\label{${labelOf(anchor)}}`;
  };
  const unnumbered = (title: string, anchor: string) =>
    `\\${upper}*{${title}}\\markboth{${title}}{${title}}\\phantomsection\\label{${anchor}}\\addcontentsline{toc}{${upper}}{${title}}`;
  const aside = ({ heading, text }: Passage) =>
    `\\smallskip\\noindent\\emph{${writer.title(heading)}.}\n${writer.text(text)}`;

  function item(each: Item): string {
    const { node, lead, proofs, help, asides } = each;
    writer.current = node.tag;
    const environment = dialect.captionOf(each).toLowerCase();
    const proof = (piece: Piece) => {
      const title = proofs.length > 1 ? `[{${writer.title(proofTitle(each, piece))}}]` : '';
      const text = withEndMark(writer.text(piece.text));
      return blocks(
        lines(
          `\\begin{proof}${title}${dialect.marksOf(piece, each)}`,
          text,
          '\\end{proof}',
          dialect.noteOf(piece),
        ),
        ...piece.asides.map(aside),
      );
    };
    const tex = blocks(
      lead && lines('\\bigskip\\noindent', writer.text(runOn(lead)), dialect.noteOf(lead)),
      lines(
        `\\begin{${environment}}[{${writer.title(node.name)}}]${dialect.marksOf(each, each)}`,
        writer.text(each.text),
        `\\end{${environment}}`,
        dialect.noteOf(each),
      ),
      ...proofs.map(proof),
      ...[...(mannerOf(edition.volume).hasSolutionsApart ? [] : help), ...asides].map(aside),
    );
    writer.current = undefined;
    return tex;
  }

  const entries = (list: Appendix['entries']) =>
    list.length > 0 &&
    lines(
      '\\begin{description}',
      ...list.map(
        ({ anchor, key, text }) =>
          `\\item[{\\normalfont[${key}]}]\\phantomsection\\label{${labelOf(anchor)}} ${writer.text(text)}`,
      ),
      '\\end{description}',
    );
  return {
    unnumbered,
    preface: edition.preface && blocks(unnumbered('Preface', 'preface'), writer.text(edition.preface)),
    chapters: blocks(
      ...edition.chapters.flatMap((chapter) => [
        heading(upper, chapter.title, chapter.anchor),
        writer.text(chapter.text),
        ...chapter.sections.flatMap(({ title, anchor, text, items }) => [
          title && heading(lower, title, anchor),
          writer.text(text),
          ...items.map(item),
        ]),
      ]),
    ),
    appendix: ({ anchor, title, text, entries: list }: Appendix) =>
      blocks(unnumbered(title, anchor), writer.text(text), entries(list)),
  };
}

/** After a display or a list, the square that ends a proof would stand on a line of its own. */
function withEndMark(tex: string): string {
  return tex.replace(/(?<!\\end\{\w+\}[.,]?)\n(?:\\\]|\\end\{(?:enumerate|itemize)\})$/, (end) =>
    /\\tag\b/.test(tex.slice(tex.lastIndexOf('\\['))) ? end : `\\qedhere${end}`,
  );
}
