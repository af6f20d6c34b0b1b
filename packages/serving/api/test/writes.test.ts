import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildTree } from '@m2/build';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith, writeFiles } from '../../../../fixtures/folders.js';
import { git } from '../../../../fixtures/git.js';
import { auditTree } from '../../../derived/audit-rules/src/index.js';
import { hosted } from '../../propose/test/world.js';
import { connectApi, serveApi } from '../src/index.js';

async function served() {
  const { hub, root } = await hosted();
  const [cacheDir, logs] = [folderWith(), []];
  await buildTree(root, { cacheDir });
  const propose = { repo: hub.name, apiUrl: hub.url, cacheDir };
  const server = await serveApi({ root, cacheDir, http: {}, propose, log: (entry) => logs.push(entry) });
  onTestFinished(server.close);
  async function post(method, input, { token = hub.tokenOf('contributor'), signal } = {}) {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const request = { method: 'POST', headers, body: JSON.stringify(input), signal };
    const response = await fetch(`${server.url}/v1/${method}`, request);
    return { status: response.status, headers: response.headers, ...(await response.json()) };
  }
  const shown = ({ number }, path) => hub.git('show', `refs/pull/${number}/head:${path}`);
  return { hub, root, cacheDir, logs, post, shown, url: server.url };
}

const concept = (name) => ({ kind: 'concept', name, sections: { Summary: `All about ${name}.` } });

test('each write opens a pull request that passes the gate, and the token is kept nowhere', async () => {
  const { hub, root, cacheDir, logs, post, shown } = await served();
  const message = 'The reason.';
  const writes = [
    ['propose_node', { ...concept('Cube'), fields: { uses: ['prime'] } }, '*', 'uses: [AAAAAA]'],
    [
      'propose_edit',
      { ref: 'euclid', sections: { Remarks: 'It is old.' } },
      'body.remarks',
      '## Remarks\n\nIt is old.',
    ],
    [
      'propose_binding',
      { ref: 'm2://BBBBBB', decl: 'Nat.euclid', match: 'exact' },
      'formal',
      'decl: Nat.euclid',
    ],
    [
      'propose_alignment',
      { ref: 'aaaaaa', edge: 'same_as', system: 'wikidata', id: 'Q49008' },
      'same_as',
      'wikidata: Q49008',
    ],
  ];
  const reviewer = folderWith();
  git(reviewer, 'clone', hub.store, '.');
  // The reviewer joins the four, and audits them once. Two of them add to one log.
  git(reviewer, 'switch', '--detach');
  writeFiles(reviewer, { '.git/info/attributes': '*.jsonl merge=union\n' });
  for (const [index, [method, input, field, text]] of writes.entries()) {
    const { status, result } = await post(method, { ...input, message });
    const { tag, branch, files } = result;
    const place = `${tag.startsWith('~') ? '~' : tag.slice(0, 3)}/${tag}`;
    expect(status).toBe(200);
    expect(result).toMatchObject({
      number: index + 1,
      state: 'open',
      audit: { verdict: 'pass' },
      cap: { limit: 10, used: 1 },
    });
    expect(result.url).toMatch(`/commons/tree/pull/${index + 1}`);
    expect(branch).toMatch(new RegExp(`^m2-api/${method}/${tag.replace('~', '')}-[0-9a-f]{12}$`));
    expect(hub.pulls[index]).toMatchObject({
      login: 'contributor',
      head: `contributor:${branch}`,
      body: expect.stringContaining(message),
    });
    expect(files).toEqual([
      `nodes/${place}.md`,
      `prov/${place}.jsonl`,
      ...(field === 'formal' ? ['registers/bindings.reg'] : []),
    ]);
    expect(shown(result, files[0])).toContain(text);
    expect(JSON.parse(shown(result, files[1]))).toMatchObject({
      field,
      agent: null,
      human: 'github:contributor',
    });

    git(reviewer, 'fetch', 'origin', `refs/pull/${result.number}/head`);
    expect(git(reviewer, 'diff', '--name-only', 'main', 'FETCH_HEAD').split('\n')).toEqual(files);
    git(reviewer, 'merge', '--no-edit', 'FETCH_HEAD');
  }
  expect((await auditTree(reviewer, { changed: { base: 'main' } })).verdict).toBe('pass');

  expect([
    git(root, 'status', '--porcelain'),
    git(root, 'branch'),
    git(root, 'worktree', 'list').includes('\n'),
  ]).toEqual(['', '* main', false]);
  const stored = [root, cacheDir]
    .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .flatMap((entry) => (entry.isFile() ? readFileSync(join(entry.parentPath, entry.name), 'latin1') : []));
  expect(logs).toContainEqual(expect.objectContaining({ method: 'propose_edit', code: 'ok' }));
  expect(JSON.stringify([stored, logs, hub.requests]).includes(hub.tokenOf('contributor'))).toBe(false);
});

test('a hard finding gives 400, a bad token 401 and the cap 429, and none writes to GitHub', async () => {
  const { hub, post, url } = await served();
  const twin = await post('propose_alignment', {
    ref: 'euclid',
    edge: 'same_as',
    system: 'oeis',
    id: 'A000040',
  });
  expect(twin).toMatchObject({
    status: 400,
    error: { findings: [{ rule: 'G02', path: 'nodes/BBB/BBBBBB.md' }] },
  });
  expect((await post('propose_edit', { ref: 'euclid', fields: { status: 'proved' } })).status).toBe(400);
  const review = { ref: 'euclid', decl: 'a', match: 'exact', fidelity_reviews: ['r-BBBBBB-01'] };
  expect((await post('propose_binding', review)).status).toBe(400);
  expect((await post('propose_edit', { ref: '../../x', fields: { name: 'A' } })).status).toBe(404);

  for (const token of ['', 'ghp_revoked'])
    expect(await post('propose_node', concept('Cube'), { token })).toMatchObject({
      status: 401,
      error: { code: 'unauthorized' },
    });
  expect((await fetch(`${url}/v1/propose_node`)).status).toBe(405);

  for (let old = 0; old < 10; old++) hub.addPull(`m2-api/propose_node/${old}`, 6);
  const capped = await post('propose_node', concept('Cube'));
  expect([capped.status, Math.round(capped.headers.get('retry-after') / 3600)]).toEqual([429, 24]);
  expect(hub.requests.filter(({ route }) => !route.startsWith('GET'))).toEqual([]);
});

test('a retry opens no second pull request: after a lost reply, at the same time, or after the merge', async () => {
  const { hub, post, url } = await served();
  const input = { ref: 'euclid', decl: 'Nat.euclid', match: 'exact' };
  hub.spoil('POST /repos/{owner}/{repo}/pulls', 'lost', 3);
  expect([(await post('propose_binding', input)).status, hub.pulls.length]).toEqual([503, 1]);
  expect((await post('propose_binding', input)).result).toMatchObject({
    number: 1,
    reused: true,
    state: 'open',
  });
  hub.merge(1);
  const client = connectApi(url, { token: hub.tokenOf('contributor') });
  expect((await client.call('propose_binding', input)).result).toMatchObject({
    number: 1,
    reused: true,
    state: 'merged',
  });

  const twice = await Promise.all([1, 2].map(() => post('propose_node', concept('Cube'))));
  expect(twice.map(({ result }) => [result.number, result.reused]).sort()).toEqual([
    [2, false],
    [2, true],
  ]);
  expect([hub.pulls.length, hub.pulls[1].start]).toEqual([2, hub.git('rev-parse', 'main')]);
});

test('writes at once do not mix, and only as many pass as the cap has room for', async () => {
  const { hub, post, shown } = await served();
  hub.forkLag = 1;
  for (let old = 0; old < 7; old++) hub.addPull(`m2-api/propose_edit/${old}`, 6);
  // Among any three of the five, two are of one user.
  const loginOf = (index) => `user-${index % 2}`;
  const answers = await Promise.all(
    Array.from({ length: 5 }, (_, index) =>
      post(
        'propose_edit',
        { ref: 'prime', fields: { name: `Name ${index}` } },
        { token: hub.tokenOf(loginOf(index)) },
      ),
    ),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 429, 429]);
  expect(hub.pulls).toHaveLength(10);
  for (const [index, { result }] of answers.entries()) {
    if (!result) continue;
    const diff = hub
      .git('diff', '--unified=0', 'main', `refs/pull/${result.number}/head`)
      .match(/^\+[^+].*/gm);
    expect(diff).toEqual([
      expect.stringMatching(`^\\+name: "?Name ${index}"?$`),
      expect.stringContaining(`"github:${loginOf(index)}"`),
    ]);
    expect(hub.pulls[result.number - 1].login).toBe(loginOf(index));
    expect(shown(result, 'prov/AAA/AAAAAA.jsonl')).not.toContain('\n');
  }
});
