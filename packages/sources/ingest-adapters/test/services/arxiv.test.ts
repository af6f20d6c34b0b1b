import { describe, expect, it } from 'vitest';
import { folderWith } from '../../../../../fixtures/folders.js';
import { imported } from '../imported.js';

const lines = (...papers) => papers.map((paper) => `${JSON.stringify(paper)}\n`).join('');

describe("arXiv's papers", () => {
  it('are those of mathematics, under the licence of their last version', async () => {
    const paper = {
      ...{ id: '2106.00001', title: 'On\n  knots', abstract: 'Not kept.', categories: ['hep-th', 'math.GT'] },
      ...{ authors: [{ surname: 'Erd\\H{o}s', forename: 'P.' }], doi: '10.1000/a(1), 10.1000/b' },
      msc_class: '57k10 (Primary); 05Cxx, 11-02, 2020',
      versions: [
        { version: 1, created: '2021-06-01T00:00:00Z', licence: 'cc-by' },
        { version: 2, created: '2022-01-01T00:00:00Z', licence: 'cc-by-nc-nd' },
      ],
    };
    const from = folderWith({
      'metadata/2106.jsonl': lines(paper, { id: '2106.00002', categories: ['cs.LG'] }, { id: 'x' }),
    });
    const { records, findings } = await imported('arxiv', { from });
    expect(records).toEqual([
      {
        ...{ id: '2106.00001', kind: 'paper', title: 'On knots', authors: ['P. Erdős'], date: '2021-06-01' },
        ...{ locator: 'ax://paper/2106.00001', url: 'https://arxiv.org/abs/2106.00001' },
        ...{
          msc: ['57K10', '05Cxx', '11-02'],
          ids: { doi: ['10.1000/a(1)'] },
          related: { doi: ['10.1000/b'] },
        },
        ...{
          extra: { categories: ['hep-th', 'math.GT'], versions: 2 },
          licence: 'CC-BY-NC-ND-4.0',
          class: 'verbatim',
        },
      },
    ]);
    expect(findings).toMatchObject([{ path: 'metadata/2106.jsonl', line: 3 }]);
  });

  it("come from arXiv's own file too", async () => {
    const paper = {
      ...{ id: 'math/0704001', categories: 'cs.CG math.CO', authors: 'A. One and B. Two' },
      authors_parsed: [
        ['One', 'A.', ''],
        ['Two', 'B.', 'Jr'],
      ],
      versions: [{ version: 'v1', created: 'Mon, 2 Apr 2007 19:18:42 GMT' }],
      license: 'http://creativecommons.org/licenses/by/3.0/',
    };
    const from = folderWith({
      'arxiv-metadata-oai-snapshot.json': lines(paper, { ...paper, id: '0704.0002', license: null }),
    });
    expect((await imported('arxiv', { from })).records).toMatchObject([
      { authors: ['A. One', 'B. Two Jr'], date: '2007-04-02', licence: 'CC-BY-3.0', class: 'open' },
      { licence: 'NOASSERTION', class: 'record' },
    ]);
  });
});

describe("arXiv's results", () => {
  const file = (body, { paper = '2601.00001', name = '01', ...more } = {}) => {
    const front = {
      paper,
      version: 'v2',
      categories: ['math.NT'],
      licence_of_source: 'cc-by',
      path: 'render',
      ...more,
    };
    return { [`content/en/2601/${paper}/${name}.md`]: `---\n${JSON.stringify(front)}\n---\n${body}\n` };
  };
  const marked = (heading, anchor, body, mark = 'statement') =>
    `**${heading}** {#${anchor} .${mark} tag=${anchor.toUpperCase()}}\n\n${body}\n\n`;
  const resultsOf = async (files) => (await imported('arxiv_results', { from: folderWith(files) })).records;
  const edgesOf = async (...blocks) =>
    (await resultsOf(file(blocks.join('')))).flatMap(({ id, refs = [] }) =>
      refs.map((ref) => `${id.split('#')[1]}>${ref.split('#')[1]}`),
    );
  const [first, second] = [marked('Lemma 1', 'a', 'One.'), marked('Lemma 2', 'b', 'Two.')];

  it('have their equations, their proofs from an appendix, and no prose that follows', async () => {
    const body = `**Lemma 1** (Gauss) {#lem-1 .statement tag=AAAA env=lem}

*We have*

$$
a = b.
$$
{#eq-1 .equation tag=EEEE}

This is well known.

${marked('Theorem 2', 'b', 'By [Figure 1](#fig-1), all is well.')}${marked('Figure 1', 'fig-1', 'A plot.', 'figure')}`;
    const appendix = marked('Proof of [Theorem 2](#b)', 'p', 'Use ([1](#eq-1)).', 'proof');
    expect(await resultsOf({ ...file(body), ...file(appendix, { name: '02' }) })).toMatchObject([
      {
        ...{
          id: '2601.00001#AAAA',
          kind: 'statement',
          type: 'lemma',
          title: 'Lemma 1 (Gauss)',
          aliases: ['Gauss'],
        },
        ...{ locator: 'ax://paper/2601.00001#AAAA', text: '*We have*\n\n$$\na = b.\n$$' },
        extra: { file: 'content/en/2601/2601.00001/01.md:4', source_type: 'render' },
      },
      { text: 'By Figure 1, all is well.', refs: ['2601.00001#AAAA'], extra: { proofs: ['P'] } },
    ]);
  });

  it.each([
    ['By [it](#a).', ['B>A']],
    ['By Lemma 1.', ['B>A']],
    ['By Lemma 1 in Section 2.', ['B>A']],
    ['By Lemma 1 of [3], by [4, Lemma 1] and by [Gu (2021, Lemma 1)](#bib.b1).', []],
    ['By Lemma 1.5.', []],
    ['Clear. ∎\n\nNow recall [Lemma 1](#a).', []],
  ])('depend on what a proof with no link says: %s', async (text, edges) => {
    expect(await edgesOf(first, second, marked('Proof.', 'p', text, 'proof'))).toEqual(edges);
  });

  it('get no proof that is of something else', async () => {
    const proof = (heading) => marked(heading, 'p', 'By [it](#a).', 'proof');
    expect(await edgesOf(first, second, '**Theorem 3.** Unmarked.\n\n', proof('Proof.'))).toEqual([]);
    expect(await edgesOf(first, second, proof('Proof of [Remark 3](#r)'))).toEqual([]);
  });

  it('are not found in code', async () => {
    expect(await resultsOf(file(`${first}\`\`\`\n${second}\`\`\``))).toHaveLength(1);
  });

  it('keep text only under an open licence, and are only of mathematics', async () => {
    const records = await resultsOf({
      ...file(first),
      ...file(first, { paper: '2601.00002', licence_of_source: 'cc-by-nc-sa' }),
      ...file(first, { paper: '2601.00003', access: 'record' }),
      ...file(first, { paper: '2601.00004', categories: ['cs.LG'] }),
    });
    expect(records.map(({ licence, text }) => [licence, text])).toEqual([
      ['CC-BY-4.0', 'One.'],
      ['CC-BY-NC-SA-4.0', undefined],
    ]);
  });
});
