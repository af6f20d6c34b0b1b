import { type Block, inlinesOf, parseWikitext, plainText, type Render, targetOf } from '@m2/mediawiki';

const WORDS = new Map([
  ['iff', 'if and only if'],
  ['wlog', 'Without loss of generality'],
  ['aimforcont', 'Aiming for a contradiction, suppose'],
  ['tfae', 'The following are equivalent:'],
  ['lhs', 'left hand side'],
  ['rhs', 'right hand side'],
]);

/** A page of ProofWiki, which writes its formulas between dollars and its calculations as templates. */
export function parseProofWiki(wikitext: string) {
  // As wikitext, the primes and braces of a formula would be italics and templates.
  const source = wikitext
    .replace(/<\/?(?:onlyinclude|section\b[^<>]*)>/g, '')
    .replace(/(?<!\\)(\$\$?)((?:[^$\\\n]|\\.|\n(?!\n))+)\1/g, (_, _fence, tex) => `<math>${tex}</math>`);
  const blocks = parseWikitext(source);
  const render: Render = (node, text) => {
    if (node.type !== 'template') return undefined;
    if (node.name === 'defof') return `Definition of ${text(node.params.get('1'))}`;
    if (node.name !== 'eqn') return WORDS.get(node.name) ?? '';
    const tex = (key: string) => {
      const parts = node.params.get(key);
      return parts && source.slice(parts[0]?.start ?? 0, parts.at(-1)?.end ?? 0);
    };
    const formula = [
      tex('q') && `${tex('q')}:`,
      tex('ll'),
      tex('lo'),
      tex('l'),
      tex('o') ?? '=',
      tex('r'),
      tex('rr'),
    ];
    return `\n$${formula.join(' ').replace(/\s+/g, ' ').trim()}$ ${text(node.params.get('c')).trim()}\n`;
  };
  const starts = blocks.flatMap((block, at) => (block.type === 'heading' && block.level <= 2 ? at : []));
  const textOf = (part: readonly Block[]) => plainText(part, render);
  return {
    blocks,
    sections: starts.map((start, index) => ({
      heading: textOf(blocks.slice(start, start + 1)),
      text: () => textOf(blocks.slice(start + 1, starts[index + 1])),
    })),
    /** The pages that it shows as parts of itself, and the definitions that its steps go by. */
    named: [...inlinesOf(blocks)].flatMap((node) => {
      const call = node.type === 'template' ? source.slice(node.start, node.end) : '';
      const [, how, title] = /^\{\{\s*(:|defof\s*\|)\s*([^|{}]+)/i.exec(call) ?? [];
      return title ? (how === ':' ? '' : 'Definition:') + targetOf(title).title : [];
    }),
  };
}
