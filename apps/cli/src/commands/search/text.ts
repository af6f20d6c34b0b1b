import type { Style } from '@m2/command';
import type { Page, PremiseHit, RecordHit, SearchHit } from '@m2/search';
import { oneLine } from '../derive/layout.js';

export function hitsText(page: Page<SearchHit>, style: Style): string {
  return pageText(
    page,
    style,
    ({ id, kind, name, evidence, ranks, snippet, identifier, declaration, replaces, retired }) => {
      const isNode = kind !== 'declaration';
      const facts = [
        isNode
          ? `${retired ? 'retired ' : ''}${kind} ${evidence}`.trim()
          : `${declaration?.module}, no node yet`,
        identifier ? `by ${identifier}` : [],
        ranksText(ranks) || [],
        replaces ? `replaces ${replaces.join(', ')}` : [],
      ];
      return [
        `${isNode ? `${id}  ${style.bold(oneLine(name))}` : style.bold(id)}  ${style.dim(facts.flat().join('  '))}`,
        marked(snippet, style),
        isNode && declaration ? `${declaration.name} : ${oneLine(declaration.type)}` : '',
      ];
    },
  );
}

export function premisesText(page: Page<PremiseHit>, style: Style): string {
  return pageText(page, style, ({ name, module, type, tags, ranks }) => [
    `${style.bold(name)}  ${style.dim([module, ...tags, ranksText(ranks)].join('  '))}`,
    oneLine(type),
  ]);
}

export function recordsText(page: Page<RecordHit>, style: Style): string {
  return pageText(page, style, ({ id, title = '', kind, licence, snippet, url = '' }) => [
    [id, style.bold(oneLine(title)), style.dim(`${kind}  ${licence}`)].join('  '),
    marked(snippet, style),
    url && style.dim(url),
  ]);
}

function marked(snippet: SearchHit['snippet'], style: Style): string {
  return snippet.marks.reduceRight(
    (text, [start, end]) => text.slice(0, start) + style.bold(text.slice(start, end)) + text.slice(end),
    snippet.text,
  );
}

function pageText<Hit>({ hits, next }: Page<Hit>, style: Style, linesOf: (hit: Hit) => string[]): string {
  if (hits.length === 0) return 'Nothing was found.';
  const entries = hits.map((hit) => linesOf(hit).filter(Boolean).join('\n    '));
  return [...entries, ...(next === undefined ? [] : [style.dim(`For more, add: --offset ${next}`)])].join(
    '\n',
  );
}

function ranksText(ranks: Readonly<Record<string, number>>): string {
  return Object.entries(ranks)
    .map(([channel, rank]) => `${channel}#${rank}`)
    .join(' ');
}
