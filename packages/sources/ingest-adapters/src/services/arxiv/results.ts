import { posix } from 'node:path';
import type { Adapter, Item, Snapshot } from '@m2/ingest';
import { textAt, textsAt } from '../../values.js';
import { frontMatterOf } from '../../yaml.js';
import { type Block, blocksOf, statementOf } from './blocks.js';
import { dependenciesOf, withoutLinks } from './dependencies.js';
import { CORPUS, HOME, isMathematics, LICENCES_AT, mscCodesIn, PAPER_ID, spdxOf } from './fields.js';

type Sort = readonly [kind: Item['kind'], type: string];
type Placed = Block & { readonly path: string; readonly front: unknown; readonly sort: Sort | undefined };

/** By the name of the environment, or else by the word of the heading. */
const SORTS: readonly (readonly [RegExp, ...Sort])[] = [
  [/^(?:main)?(?:theorem|thm|theo)$/, 'statement', 'theorem'],
  [/^(?:lemma|lem)$/, 'statement', 'lemma'],
  [/^(?:proposition|prop)$/, 'statement', 'proposition'],
  [/^(?:corollary|cor|coro)$/, 'statement', 'corollary'],
  [/^(?:definition|def|defn|dfn)$/, 'definition', 'definition'],
  [/^(?:conjecture|conj)$/, 'conjecture', 'conjecture'],
  [/^(?:problem|prob|question)$/, 'problem', 'problem'],
  [/^(?:example|exa|exmp)$/, 'example', 'example'],
];
const MARKED_KINDS = ['statement', 'definition', 'conjecture', 'problem', 'example'] as const;

export const arxivResults: Adapter = {
  source: {
    id: 'arxiv_results',
    name: 'Results of arXiv papers',
    kind: 'extraction',
    home: CORPUS.home,
    licence: 'CC-BY-4.0',
    licenceAt: LICENCES_AT,
    per_item_licence: true,
    authored: 'human',
    channel: 'git',
    attribution: `The authors of each paper on arXiv, under its licence, as extracted by ${CORPUS.home}`,
  },
  name: 'arxiv_results/1',
  url: CORPUS.archive,
  reads: (path) => /^content\/en\/\d{4}\/[^/]+\/[^/]+\.md$/.test(path),
  *read(snapshot) {
    let paths: string[] = [];
    for (const [index, path] of snapshot.files.entries()) {
      paths.push(path);
      if (posix.dirname(snapshot.files[index + 1] ?? '') === posix.dirname(path)) continue;
      yield* resultsOf(paths.flatMap((each) => blocksIn(snapshot, each)));
      paths = [];
    }
  },
};

function blocksIn(snapshot: Snapshot, path: string): Placed[] {
  const { fields: front, body = '' } = frontMatterOf(snapshot, path) ?? {};
  const categories = [...textsAt(front, 'primary_category'), ...textsAt(front, 'categories')];
  if (!isMathematics(categories) || textAt(front, 'access') === 'record') return [];
  if (!PAPER_ID.test(textAt(front, 'paper'))) {
    snapshot.report(path, 1, 'the front matter has no arXiv id under "paper"');
    return [];
  }
  const linesBefore = snapshot.text(path).split('\n').length - body.split('\n').length;
  return blocksOf(body).map((block) => ({
    ...block,
    line: block.line + linesBefore,
    path,
    front,
    sort: sortOf(block),
  }));
}

function sortOf({ mark, environment, heading }: Block): Sort | undefined {
  const kind = MARKED_KINDS.find((each) => each === mark);
  // The extractor calls an environment that it does not know a remark.
  if (!kind && mark !== 'remark') return undefined;
  for (const name of [environment, /\p{L}+/u.exec(heading)?.[0]]) {
    const [, ...sort] =
      SORTS.find(([pattern]) => pattern.test(name?.toLowerCase().replace('*', '') ?? '')) ?? [];
    if (sort.length === 2) return sort;
  }
  return kind && [kind, environment ?? kind];
}

function* resultsOf(blocks: readonly Placed[]): Generator<Item> {
  const tagOf = ({ tag, anchors }: Placed) => tag ?? anchors[0];
  const idOf = (block: Placed) => `${textAt(block.front, 'paper')}#${tagOf(block)}`;
  const results = blocks.filter(({ sort }) => sort);
  for (const [result, { proofs, uses }] of dependenciesOf(blocks, results)) {
    const { front, sort: [kind, type] = ['unknown', ''], heading, path, line } = result;
    const [paper, version] = [textAt(front, 'paper'), textAt(front, 'version')];
    const title = withoutLinks(heading).replaceAll('**', '').replace(/\.$/, '');
    yield {
      ...{ id: idOf(result), kind, type, title },
      aliases: /\(([^[\]]+)\)$/.exec(title)?.slice(1),
      locator: `ax://paper/${idOf(result)}`,
      url: `${HOME}/abs/${paper}${version}`,
      authors: textsAt(front, 'authors'),
      date: /^\d{4}-\d\d-\d\d/.exec(textAt(front, 'submitted'))?.[0],
      msc: mscCodesIn(textAt(front, 'msc_class')),
      related: { arxiv: [paper] },
      refs: uses.map(idOf),
      extra: {
        proofs: proofs.flatMap((proof) => tagOf(proof) ?? []),
        section: textAt(front, 'section'),
        source_type: textAt(front, 'path'),
        file: `${path}:${line}`,
      },
      licence: spdxOf(textAt(front, 'licence_of_source') || textAt(front, 'licence')),
      text: withoutLinks(statementOf(result)),
      format: 'markdown',
    };
  }
}
