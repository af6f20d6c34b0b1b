import { neighbourhoodOf } from '@m2/graph';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bruteForce, nodesOf, SEEDED, worlds } from '../../../content/graph/test/world.js';
import { storeOfNodes } from './stores.js';

const storeOf = (specs, aliases) => storeOfNodes(nodesOf(...specs), aliases);

it('gives the brute-force answers on random graphs, and what the graph in memory gives', async () => {
  const property = fc.asyncProperty(worlds, async (specs) => {
    const { store, graph, statuses } = await storeOf(specs);
    const expected = bruteForce(specs);
    for (const tag of expected.tags) {
      for (const measure of ['depth', 'size']) {
        const closure = expected.closure(tag, measure);
        if (closure) expect(store.closure(tag, measure)).toMatchObject(closure);
        else expect(() => store.closure(tag, measure)).toThrow('runs through a cycle');
      }
      expect(store.dependents(tag)).toMatchObject(expected.dependents(tag));
      expect(store.neighbourhood(tag)).toEqual(neighbourhoodOf(graph, tag));
      expect(store.status(tag)).toEqual(statuses.get(tag));
    }
  });
  await fc.assert(property, { ...SEEDED, numRuns: 60 });
});

describe('resolve', () => {
  const bound = (decl, system = 'lean4') => ({ system, library: 'std', decl, match: 'exact' });
  const open = async () => {
    const specs = [
      [
        '7K3QX2M9R2',
        'statement',
        { name: "Wilson's theorem", formal: [bound('one'), bound('both'), bound('other', 'rocq')] },
      ],
      ['PR1MES', 'statement', { formal: [bound('both')], uses: ['XXXXXX'] }],
      ['~0000000a', 'concept', { same_as: { nlab: 'prime/number' } }],
    ];
    return (await storeOf(specs, { primes: '~0000000a', 'prime-number': '~0000000a', gone: 'XXXXXX' })).store;
  };

  it.each([
    ['7K3QX2M9R2', ['7K3QX2M9R2']],
    [' 7k3qx-2m9r2\n', ['7K3QX2M9R2']],
    ['~0000000a', ['~0000000a']],
    ['primes', ['~0000000a']],
    ['PRIMES', ['PR1MES']],
    ['m2://7K3QX2M9R2#statement', ['7K3QX2M9R2']],
    ['m2://concept/prime-number', ['~0000000a']],
    ['m2://lean/one', ['7K3QX2M9R2']],
    ['m2://lean/both', ['7K3QX2M9R2', 'PR1MES']],
    ['m2://ext/nlab/prime/number', ['~0000000a']],
  ])('%j', async (reference, tags) => {
    expect((await open()).resolve(reference)).toEqual(tags);
  });

  it.each([
    ['7K3XQ2M9R2', 'wrong check character', 'Compare'],
    ['XXXXXX', 'the build has no node XXXXXX', 'm2 build'],
    ['~0000000b', 'the build has no node ~0000000b', 'm2 build'],
    ['prime-numbr', 'no node has the tag or alias', 'Did you mean "prime-number"?'],
    ['wilson-theorem', 'no node has the tag or alias', '7K3QX2M9R2'],
    ['gone', 'names XXXXXX, which is not in the build', 'aliases.reg'],
    ["%' or 1=1 --", 'no node has the tag or alias'],
    ['', 'no node has the tag or alias'],
    ['m2://statement/primes', 'of kind concept, not statement', 'm2://concept/primes'],
    ['m2://7K3QX2M9R2@2026.01', 'past version', 'm2://7K3QX2M9R2'],
    ['m2://gone@2026.01', 'only the form m2://TAG', 'Write m2://XXXXXX@2026.01'],
    ['m2://concept/gone@2026.01', 'only the form m2://TAG', 'Write m2://XXXXXX@2026.01'],
    ['gone@abc1234', 'only the form m2://TAG', 'Write m2://XXXXXX@abc1234'],
    ['m2://7K3QX2M9R2@tomorrow', 'not a valid m2:// URI', 'm2://TAG'],
    ['m2://lean/other', 'no node is bound'],
    ['m2://ext/oeis/prime/number', 'no node is'],
    ['m2://msc/11A41', 'a subject class, not a node'],
    ['m2://inv/7K3QX2M9R2', 'a row of the inventory'],
    ['m2://what/ever', 'not a valid m2:// URI', 'm2://TAG'],
  ])('refuses %j', async (reference, message, remedy) => {
    const store = await open();
    await expect(async () => store.resolve(reference)).rejects.toMatchObject({
      message: expect.stringContaining(message),
      remedy: remedy && expect.stringContaining(remedy),
    });
  });

  it('does not choose among several nodes for a query', async () => {
    const store = await open();
    expect(() => store.status('m2://lean/both')).toThrow('names 2 nodes');
  });
});

describe('frontier', () => {
  const specs = [
    ['AAAAAA', 'statement', { msc: ['11A41', '11A41'], uses: ['CCCCCC'], topics: ['TTTTTT'] }],
    [
      'BBBBBB',
      'statement',
      { msc: ['20D60', '11N05'], formal: [{ system: 'lean4', decl: 'b', match: 'exact' }] },
    ],
    [
      'CCCCCC',
      'statement',
      { msc: ['12E05'], topics: ['TTTTTT'], sources: [{ doi: '10.1/x', locator: '1' }] },
    ],
    ['QQQQQQ', 'problem', { msc: ['11A41'] }],
    ['TTTTTT', 'topic'],
  ];

  it.each([
    [{}, 'CAB', 3],
    [{ limit: 1 }, 'C', 3],
    [{ limit: 0 }, '', 3],
    [{ offset: 1, limit: 1 }, 'A', 3],
    [{ offset: 4 }, '', 3],
    [{ msc: '11', offset: 1 }, 'B', 2],
    [{ msc: '11' }, 'AB', 2],
    [{ msc: '11A41' }, 'A', 1],
    [{ msc: '1%' }, '', 0],
    [{ topic: 'numbers' }, 'CA', 2],
    [{ topic: 'numbers', evidence: 'E1' }, 'A', 1],
    [{ fidelity: 'F0' }, 'B', 1],
    [{ fidelity: 'F1' }, '', 0],
    [{ open: true, msc: '11' }, 'Q', 1],
  ])('with %j', async (query, initials, total) => {
    const page = (await storeOf(specs, { numbers: 'TTTTTT' })).store.frontier(query);
    expect([page.entries.map(({ tag }) => tag[0]).join(''), page.total]).toEqual([initials, total]);
  });

  it('refuses a topic that is none', async () => {
    const { store } = await storeOf(specs);
    expect(() => store.frontier({ topic: 'AAAAAA' })).toThrow('not a topic');
  });
});
