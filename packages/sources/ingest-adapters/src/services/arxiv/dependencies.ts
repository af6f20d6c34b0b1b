import { type Block, statementOf } from './blocks.js';

const LINK = /\[((?:[^[\]]|\[[^[\]]*\])*)\]\(#([^)\s]+)\)/g;
const LABEL = /\p{Lu}\p{L}+\s(?:[A-Z]\.?)?\d+(?:\.\d+)*/gu;
/** `[3, Lemma 2]` and `Lemma 2 of [3]` are results of another paper. */
const CITED =
  /\[[^[\]]*\]|\p{Lu}\p{L}+\s[A-Z]?[\d.]+,?\s(?:of|in|from)\s(?!Section|Appendix|the\sappendix)/gu;

export function withoutLinks(markdown: string): string {
  return markdown.replace(LINK, '$1');
}

/** For each result of a paper, its proofs and the results that it and they refer to. `blocks` has all of the paper. */
export function dependenciesOf<Each extends Block>(blocks: readonly Each[], results: readonly Each[]) {
  const found = new Map(
    results.map((result, place) => [result, { place, proofs: [] as Each[], uses: [] as Each[] }]),
  );
  const byAnchor = new Map<string, Each>();
  const byLabel = new Map<string, Each | undefined>();
  for (const result of results) {
    for (const anchor of result.anchors) byAnchor.set(anchor, result);
    const [label] = result.heading.match(LABEL) ?? [];
    if (label) byLabel.set(keyOf(label), byLabel.has(keyOf(label)) ? undefined : result);
  }
  const namedIn = (text: string): Each[] => [
    ...[...text.matchAll(LINK)].flatMap(([, , anchor = '']) => byAnchor.get(anchor) ?? []),
    ...(text.replace(LINK, '[]').replace(CITED, ' ').match(LABEL) ?? []).flatMap(
      (label) => byLabel.get(keyOf(label)) ?? [],
    ),
  ];

  let last: Each | undefined;
  for (const block of blocks) {
    const own = found.get(block);
    // No statement rests on a later one: that link is in the prose after it.
    own?.uses.push(
      ...namedIn(statementOf(block)).filter((each) => (found.get(each)?.place ?? 0) < own.place),
    );
    if (own || (block.mark === '' && block.heading.startsWith('**'))) last = block;
    if (block.mark !== 'proof') continue;
    // A heading that names what is no result must not give its proof to the last one.
    const isNamed = block.heading.includes('](#') || block.heading.match(LABEL) !== null;
    const proved = isNamed ? namedIn(block.heading)[0] : last;
    const result = proved && found.get(proved);
    result?.proofs.push(block);
    result?.uses.push(...namedIn(block.lines.join('\n')));
  }
  return found;
}

const keyOf = (label: string) => label.replace(/\s/, ' ');
