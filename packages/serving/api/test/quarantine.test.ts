import { describe, expect, it } from 'vitest';
import { writeFiles } from '../../../../fixtures/folders.js';
import { logFile } from '../../../../fixtures/logs.js';
import { nodeFile } from '../../../../fixtures/nodes.js';
import { API } from '../src/index.js';
import { useServer } from './served.js';

const SECRET = /zanzibar/i;
const fields = {
  name: 'Zanzibar lemma',
  aliases: ['zanzibar-lemma'],
  uses: ['DDDDDD'],
  topics: ['TTTTTT'],
  msc: ['11A05'],
  sources: [{ book: 'isbn:9780199219865', locator: 'Zanzibar 4' }],
  formal: [{ system: 'lean4', decl: 'Zanzibar.lemma', match: 'exact' }],
  bounds: [{ target: 'CCCCCC', side: 'upper', value: 'zanzibar', via: 'PPPPPP' }],
};
const TREE = {
  ...nodeFile(
    'SSSSSS',
    'statement',
    fields,
    '## Statement\n\nA lattice of Zanzibar has $a^2 + b^2 = zanzibar$.\n',
  ),
  ...nodeFile('DDDDDD', 'definition', {}, '## Definition\n\nA lattice lemma.\n'),
  ...nodeFile('PPPPPP', 'proof', { proves: 'SSSSSS' }),
  ...nodeFile('CCCCCC', 'conjecture'),
  ...nodeFile('TTTTTT', 'topic'),
};
const QUARANTINE = logFile('SSSSSS', ['*', 'add'], ['*', 'quarantine']);

/** The methods and resources that give the secret away, to questions that do not hold it themselves. */
async function leaksOf({ url }) {
  const refs = ['SSSSSS', 'ssssss', 'DDDDDD', 'PPPPPP', 'CCCCCC', 'TTTTTT', 'lemma', 'zanziba-lemma'];
  const queries = ['lattice', 'lemma', 'SSSSSS', 'x^2 + y^2'];
  const inputs = [
    ...[{}, { open: true }, { msc: '11' }, { from: 'DDDDDD', to: 'SSSSSS' }],
    ...refs.map((ref) => ({ ref })),
    ...queries.flatMap((q) => [{ q }, { goal: q }]),
  ];
  const rpc = (method, params) => [method, '/mcp', { jsonrpc: '2.0', id: 1, method, params }];
  const questions = [
    ...API.methods.flatMap(({ name, parameters }) =>
      inputs
        .filter((input) => Object.keys(input).every((key) => key in parameters))
        .map((input) => [name, `/v1/${name}`, input]),
    ),
    rpc('resources/list', {}),
    rpc('resources/read', { uri: 'm2://SSSSSS' }),
  ];
  const headers = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
  const leaks = new Set();
  for (const [name, path, input] of questions) {
    const response = await fetch(url + path, { method: 'POST', headers, body: JSON.stringify(input) });
    expect(response.status).toBeLessThan(500);
    if (SECRET.test(await response.text())) leaks.add(name);
  }
  return [...leaks];
}

describe('a quarantine from before the build', () => {
  const api = useServer({ ...TREE, ...QUARANTINE });

  it('lets no word out, and says what is withheld', async () => {
    expect(await leaksOf(api)).toEqual([]);
    expect((await api.result('get', { ref: 'SSSSSS' })).quarantined).toContain('name');
  });
});

describe('a quarantine after the build', () => {
  const api = useServer(TREE);

  it('holds at once, and ends when a person has confirmed the text', async () => {
    const reached = API.methods
      .map(({ name }) => name)
      .filter((name) => !['premises', 'search_records'].includes(name));
    expect(await leaksOf(api)).toEqual([...reached, 'resources/list', 'resources/read']);
    writeFiles(api.root, QUARANTINE);
    expect(await leaksOf(api)).toEqual([]);
    await expect(api.call('get', { ref: 'SSSSSS' })).rejects.toMatchObject({ code: 'forbidden' });
    writeFiles(api.root, logFile('SSSSSS', ['*', 'quarantine'], ['*', 'confirm']));
    expect((await api.result('get', { ref: 'SSSSSS' })).body).toMatch(SECRET);
  });
});
