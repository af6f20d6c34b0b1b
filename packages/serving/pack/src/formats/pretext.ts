import {
  type Appendix,
  type Chapter,
  type Edition,
  type Files,
  type Item,
  type Passage,
  type Piece,
  proofTitle,
  runOn,
} from '../edition/edition.js';
import { argumentCount } from '../edition/notation.js';
import { mannerOf } from '../volume/shape.js';
import { escapeXml, idOf, PretextWriter } from './pretext-text.js';

/** By label, the element for an item whose label is not the name of one. */
const NEAREST: Readonly<Record<string, string>> = {
  Concept: 'definition',
  Counterexample: 'example',
  Object: 'example',
};
const HOLDING_PROOFS = ['theorem', 'lemma', 'proposition', 'corollary', 'fact', 'claim'];
const WITHOUT_STATEMENT = ['example', 'computation'];

type Content = string | false | undefined | readonly Content[];

function element(opening: string, ...content: Content[]): string {
  return `<${opening}>\n${joined(content)}\n</${opening.replace(/ .*/, '')}>`;
}

function joined(content: Content): string {
  return Array.isArray(content) ? content.map(joined).filter(Boolean).join('\n') : (content as string) || '';
}

const named = (name: string, anchor: string) => `${name} xml:id="${idOf(anchor)}"`;

/** `pretext/main.ptx`, a whole book or article in one file. */
export function pretext(edition: Edition): Files {
  const { volume, sources } = edition;
  const { isArticle } = mannerOf(volume);
  const [upper, lower] = isArticle ? ['section', 'subsection'] : ['chapter', 'section'];
  const writer = new PretextWriter(edition);
  const filled = (markdown: string) => writer.blocks(markdown) || '<p/>';
  const aside = ({ heading, text }: Passage) => writer.blocks(text, `<em>${escapeXml(heading)}.</em>`);
  const notation = (tag: string) =>
    edition.symbols
      .filter((row) => row.tag === tag && writer.gate.admit(row.tex, false) !== undefined)
      .map(
        ({ tex, text }) =>
          `<notation><usage>${writer.formula(tex, false)}</usage><description>${writer.line(text, 'no links')}</description></notation>`,
      );

  function item(each: Item): Content {
    const { node, label, lead, help } = each;
    const name = NEAREST[label] ?? label.toLowerCase();
    const symbols = notation(node.tag);
    const text = [
      symbols.length > 0 && name !== 'definition' && element('p', symbols),
      filled(each.text),
      writer.blocks(each.note),
    ];
    const proof = (piece: Piece) =>
      element(
        named('proof', piece.node.tag),
        each.proofs.length > 1 && writer.title(proofTitle(each, piece)),
        filled(piece.text),
        writer.blocks(piece.note),
        piece.asides.map(aside),
      );
    const isHolding = HOLDING_PROOFS.includes(name);
    const helps = ['Hint', 'Answer', 'Solution'].flatMap((kind) =>
      help.filter(({ heading }) => heading === kind),
    );
    return [
      lead && [writer.blocks(runOn(lead)), writer.blocks(lead.note)],
      element(
        named(name, node.tag),
        writer.title(node.name),
        name === 'definition' && symbols,
        WITHOUT_STATEMENT.includes(name) ? text : element('statement', text),
        isHolding && each.proofs.map(proof),
        helps.map(({ heading, text }) => element(heading.toLowerCase(), filled(text))),
      ),
      !isHolding && each.proofs.map(proof),
      each.asides.map(aside),
    ];
  }

  function chapter({ anchor, title, text, sections }: Chapter): string {
    const contentOf = (section: Chapter['sections'][number]) =>
      joined([writer.blocks(section.text), section.items.map(item)]) || '<p/>';
    const opening = writer.blocks(text);
    const content = sections.some((section) => section.title)
      ? [
          opening && element('introduction', opening),
          sections.map((section) =>
            element(named(lower, section.anchor), writer.title(section.title), contentOf(section)),
          ),
        ]
      : [opening, sections.map(contentOf)];
    return element(named(upper, anchor), writer.title(title), content);
  }

  const appendix = ({ anchor, title, text, entries }: Appendix) =>
    element(
      named('appendix', anchor),
      writer.title(title),
      anchor === 'notation' ? '<notation-list/>' : writer.blocks(text),
      entries.length > 0 &&
        element(
          'p',
          element(
            'dl width="narrow"',
            entries.map(({ anchor, key, text }) =>
              element(named('li', anchor), `<title>${key}</title>`, filled(text)),
            ),
          ),
        ),
    );
  const editors = volume.editors.map(
    (name) => `<editor><personname>${escapeXml(name)}</personname></editor>`,
  );
  const preface = writer.blocks(edition.preface);
  const whole = element(
    named(isArticle ? 'article' : 'book', 'volume'),
    writer.title(volume.title),
    element(
      'frontmatter',
      element('bibinfo', editors, `<edition>${escapeXml(edition.name)}</edition>`),
      '<titlepage><titlepage-items/></titlepage>',
      preface && !isArticle && element(named('preface', 'preface'), preface),
    ),
    preface && isArticle && element(named('introduction', 'preface'), preface),
    edition.chapters.map(chapter),
    element(
      'backmatter',
      // Each exercise holds its own solution here, and PreTeXt lets the publisher place it.
      edition.appendices.filter(({ anchor }) => anchor !== 'solutions').map(appendix),
      sources.length > 0 &&
        element(
          'references',
          '<title>Sources</title>',
          sources.map(
            ({ anchor, text }) => `<biblio type="raw" xml:id="${idOf(anchor)}">${writer.line(text)}</biblio>`,
          ),
        ),
    ),
  );
  const macros = writer.gate
    .usedMacros()
    .map(
      ([name, body]) =>
        `\\newcommand{${name}}${argumentCount(body) > 0 ? `[${argumentCount(body)}]` : ''}{${body}}`,
    );
  const info = [
    macros.length > 0 && element('macros', macros.map(escapeXml)),
    writer.figures.size > 0 && '<directories external="external"/>',
  ];
  const xml = `<?xml version="1.0" encoding="UTF-8"?>\n${element('pretext xml:lang="en-US"', joined(info) && element('docinfo', info), whole)}\n`;
  return new Map<string, string | Uint8Array>([
    ['pretext/main.ptx', xml],
    ...Array.from(writer.figures, ([path, bytes]) => [`pretext/external/${path}`, bytes] as const),
  ]);
}
