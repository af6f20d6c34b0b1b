import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { protoOf } from '@m2/methods';
import { contentHash, readNode } from '@m2/node';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { describe, expect, it } from 'vitest';
import { writeFiles } from '../../../../fixtures/folders.js';
import { logFile } from '../../../../fixtures/logs.js';
import { nodeFile } from '../../../../fixtures/nodes.js';
import { recordFiles } from '../../../../fixtures/records.js';
import { API } from '../src/index.js';
import { EXAMPLE, useServer } from './served.js';

it('has the .proto of spec/', async () => {
  // After a change to the table, `pnpm vitest run packages/serving/api --update` writes it. No number may change.
  await expect(protoOf(API)).toMatchFileSnapshot('../../../../spec/m2.proto');
});

describe('on the example', () => {
  const api = useServer(EXAMPLE);

  it.each(API.methods)(
    '$name answers its example as the OpenAPI document says',
    async ({ name, example }) => {
      const { components } = await (await fetch(`${api.url}/v1/openapi.json`)).json();
      const validate = new Ajv2020({ allowUnionTypes: true }).compile(components.schemas[name]);
      const answer = await api.call(name, example);
      expect(validate(answer) || validate.errors).toBe(true);
      expect(answer.build).toBe(api.built.output_hash);
    },
  );

  it('finds the records of an import that came after its build', async () => {
    writeFiles(api.root, recordFiles({ stacks: [{ id: '00DV', title: "Nakayama's lemma" }] }));
    const found = [{ id: 'stacks:00DV', uri: 'm2://rec/stacks/00DV' }];
    expect((await api.result('search_records', { q: 'nakayama' })).hits).toMatchObject(found);
    expect(await api.result('resolve', { ref: 'stacks:00DV' })).toMatchObject({
      matches: [],
      records: found,
    });
  });

  it('finds a node by its words, by its formula in other letters, and by its like', async () => {
    const ids = async (method, input) => (await api.result(method, input)).hits.map(({ id }) => id);
    const tag = async (ref) => (await api.result('get', { ref })).tag;
    const euclid = await tag('euclids-theorem');
    expect(await ids('search', { q: 'infinitely many primes', kind: ['statement'], k: 3 })).toContain(euclid);
    expect(await ids('search_formula', { q: 'b^{q-1} \\equiv 1 \\pmod{q}', k: 3 })).toContain(
      await tag('fermats-little-theorem'),
    );
    const like = await ids('similar', { ref: 'sqrt-two-irrational', k: 6 });
    expect(like).toContain(await tag('sqrt-prime-irrational'));
    expect(like).not.toContain(await tag('sqrt-two-irrational'));
    expect(await ids('similar', { ref: 'sqrt-two-irrational', k: 3, offset: 3 })).toEqual(like.slice(3));
  });
});

describe('on a small tree', () => {
  const source = { book: 'isbn:9780199219865', locator: 'Theorem 4' };
  const formal = [
    { system: 'lean4', decl: 'Main.result', match: 'exact' },
    { system: 'rocq', decl: 'result', match: 'exact' },
  ];
  const api = useServer({
    ...nodeFile('TTTTTT', 'topic'),
    ...nodeFile('VVVVVV', 'topic', { topics: ['TTTTTT'] }),
    ...nodeFile('DDDDDD', 'definition', {
      topics: ['VVVVVV'],
      msc: ['11A05'],
      same_as: { wikidata: 'Q5119' },
    }),
    ...nodeFile('EEEEEE', 'definition', { uses: ['DDDDDD'], msc: ['12A05'] }),
    ...nodeFile('CCCCCC', 'conjecture', { topics: ['TTTTTT'], msc: ['11B05'] }),
    ...nodeFile('SSSSSS', 'statement', { aliases: ['main'], uses: ['EEEEEE'], sources: [source], formal }),
    ...nodeFile('PPPPPP', 'proof', { proves: 'SSSSSS', uses: ['CCCCCC'] }),
    ...nodeFile('RRRRRR', 'concept', {
      retired: { date: '2027-01-01', reason: 'duplicate', successor: ['DDDDDD'] },
    }),
    ...logFile('SSSSSS', ['*', 'add'], ['name', 'change']),
  });

  it("gives a node's text, with its content hash and evidence", async () => {
    const { node } = readNode(readFileSync(join(api.root, 'nodes/SSS/SSSSSS.md'), 'utf8'));
    const { result, nodes, commit } = await api.call('get', { ref: 'main' });
    expect(result).toMatchObject({ tag: 'SSSSSS', fields: node.fields, body: node.body });
    const { evidence } = await api.result('status', { ref: 'SSSSSS' });
    expect(nodes).toEqual({
      SSSSSS: { kind: 'statement', name: 'Node SSSSSS', hash: contentHash(node), evidence },
    });
    expect([commit, evidence]).toEqual(['', 'E1']);
  });

  it.each([
    ['resolve', { ref: 'Q5119' }, { matches: [{ tag: 'DDDDDD' }] }],
    ['resolve', { ref: 'Main.result' }, { matches: [{ tag: 'SSSSSS', match: 'lean' }] }],
    ['resolve', { ref: 'rrrrrr' }, { matches: [{ tag: 'RRRRRR', retired: { successor: ['DDDDDD'] } }] }],
    ['get_formal', { ref: 'main' }, { bindings: [{ decl: 'Main.result' }], other_systems: [formal[1]] }],
    ['get_source', { ref: 'main' }, { sources: [source] }],
    [
      'history',
      { ref: 'main', limit: 1 },
      { revisions: [{ field: 'name' }], totals: { revisions: 2 }, next: 1 },
    ],
    ['neighbours', { ref: 'main', hops: 1 }, { nodes: ['EEEEEE', 'PPPPPP', 'SSSSSS'] }],
    [
      'neighbours',
      { ref: 'main', edges: ['uses'] },
      { nodes: ['DDDDDD', 'EEEEEE', 'SSSSSS'], totals: { edges: 2 } },
    ],
    ['closure', { ref: 'main' }, { proofs: ['PPPPPP'], hypotheses: ['CCCCCC'], totals: { order: 5 } }],
    ['rdeps', { ref: 'CCCCCC' }, { needs: ['PPPPPP', 'SSSSSS'], others: [] }],
    ['path', { from: 'DDDDDD', to: 'EEEEEE' }, { steps: ['DDDDDD', 'EEEEEE'] }],
    ['frontier', {}, { entries: [{ tag: 'SSSSSS', has_proof: true }] }],
    ['frontier', { open: true, msc: '11' }, { entries: [{ tag: 'CCCCCC' }] }],
    ['topic', { ref: 'TTTTTT' }, { members: ['CCCCCC', 'DDDDDD', 'VVVVVV'], by_evidence: { E0: 1 } }],
    ['topic', { msc: '11', kind: ['definition'] }, { members: ['DDDDDD'], total: 1 }],
  ])('%s %j', async (method, input, expected) => {
    expect(await api.result(method, input)).toMatchObject(expected);
  });

  it('gives in pages what it gives whole, and names the nodes of each', async () => {
    const order = [];
    for (let offset = 0; offset !== undefined; ) {
      const { result, nodes } = await api.call('closure', { ref: 'main', limit: 2, offset });
      expect(Object.keys(nodes)).toEqual(expect.arrayContaining(result.order));
      order.push(...result.order);
      offset = result.next;
    }
    expect(order).toEqual((await api.result('closure', { ref: 'main' })).order);
  });

  it.each([
    ['get', { ref: 'mian' }, 'not_found', 'Did you mean "main"?'],
    ['status', { ref: 'm2://SSSSSS@2027.01' }, 'invalid', 'm2://'],
    ['resolve', { ref: 'Q1' }, 'not_found', 'Use search'],
    ['topic', {}, 'invalid', 'use search'],
    ['topic', { ref: 'main' }, 'invalid', '"topics"'],
    ['neighbours', { ref: 'main', hops: 4 }, 'invalid', 'For example'],
    ['search', { q: 'text', k: 101 }, 'invalid', 'For example'],
    ['verify', {}, 'not_found', 'The methods are'],
  ])('refuses %s %j, and says what to try', async (method, input, code, remedy) => {
    await expect(api.call(method, input)).rejects.toMatchObject({
      code,
      remedy: expect.stringContaining(remedy),
    });
  });
});
