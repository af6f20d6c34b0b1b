import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { API, connectApi } from '@m2/api';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { M2, m2, userEnvironment } from '../../../fixtures/cli.js';
import { folderWith } from '../../../fixtures/folders.js';
import { commitAll } from '../../../fixtures/git.js';
import { grpcClient } from '../../../fixtures/grpc.js';
import { describeWith } from '../../../fixtures/needs.js';
import { nodeFile } from '../../../fixtures/nodes.js';

const EXAMPLE = fileURLToPath(new URL('../../../examples/number-theory', import.meta.url));
const [DIVISOR, PRIME, EUCLID] = ['ZK0AKMHTFE', 'NADW0DP5ZQ', 'B18RNM8G4T'];
const PATIENT = { timeout: 170_000 };
const run = promisify(execFile);

/** Each protocol must give what a POST gives. */
const CONTRACT = [
  ...API.methods.map(({ name, example }) => [name, example]),
  ['search', { q: '√2', kind: ['statement', 'proof'], open: false, offset: 0 }],
  ['frontier', { open: true, limit: 1 }],
  ['get', { ref: 'euclids-theorme' }],
  ['neighbours', { ref: EUCLID, hops: 0 }],
  ['path', { from: EUCLID }],
];

const [stdio, overHttp] = ['stdio', 'http'].map((name) => new Client({ name, version: '1' }));
const server = { folder: '', url: '', grpc: '', commit: '', log: '' };
const post = async (method, input) =>
  (await fetch(`${server.url}/v1/${method}`, { method: 'POST', body: JSON.stringify(input) })).json();

beforeAll(async () => {
  server.folder = mkdtempSync(join(tmpdir(), 'm2 tést-'));
  const root = join(server.folder, 'tree');
  cpSync(EXAMPLE, root, { recursive: true, filter: (path) => !['build', '.lake'].includes(basename(path)) });
  server.commit = commitAll(root);
  const env = userEnvironment({ M2_CACHE_DIR: join(server.folder, 'cache') });
  await run(process.execPath, [M2, 'build'], { cwd: root, env });
  const args = [
    M2,
    'serve',
    '-stdio',
    '-root',
    root,
    '-addr',
    'localhost:0',
    '-grpc',
    ':0',
    '-wiki',
    '-rate',
    '0',
  ];
  const transport = new StdioClientTransport({ command: process.execPath, args, env, stderr: 'pipe' });
  transport.stderr.on('data', (chunk) => (server.log += chunk));
  await stdio.connect(transport, PATIENT);
  [, server.url, server.grpc] = await vi.waitUntil(
    () => /HTTP at (\S+)\/v1.*gRPC at (\S+)/.exec(server.log),
    PATIENT,
  );
  await overHttp.connect(new StreamableHTTPClientTransport(new URL(`${server.url}/mcp`)));
});

afterAll(async () => {
  await Promise.all([overHttp.close(), stdio.close()]);
  rmSync(server.folder, { recursive: true, force: true });
});

it.each(CONTRACT)('%s %j is the same by GET, the client and both MCP transports', async (name, input) => {
  const expected = await post(name, input);
  expect(expected.error?.code ?? expected.commit).toMatch(
    new RegExp(`^(invalid|not_found|${server.commit})$`),
  );
  expect(await (await fetch(`${server.url}/v1/${name}?${new URLSearchParams(input)}`)).json()).toEqual(
    expected,
  );
  const asked = connectApi(server.url).call(name, input);
  expect(await asked.catch((error) => ({ error: error.toJSON() }))).toEqual(expected);
  for (const client of [stdio, overHttp]) {
    const { structuredContent, content, isError = false } = await client.callTool({ name, arguments: input });
    expect([structuredContent, JSON.parse(content[0].text), isError]).toEqual([
      expected,
      expected,
      'error' in expected,
    ]);
  }
});

describeWith('grpc', 'gRPC', (program) => {
  const client = grpcClient(program, () => server.grpc);

  it.each(CONTRACT)('%s %j is the same, through reflection', async (name, input) => {
    const rpc = name.replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase());
    const expected = await post(name, input);
    const { code, message = '' } = expected.error ?? {};
    const error = {
      code: { invalid: 'invalid_argument', not_found: 'not_found' }[code],
      message: expect.stringContaining(message),
    };
    expect(await client.call(`m2.v1.ReadService/${rpc}`, input)).toEqual(code ? { error } : expected);
  });

  it('takes the .proto of spec/ as well', async () => {
    const proto = join(EXAMPLE, '../../spec/m2.proto');
    const answer = await client.call('m2.v1.ReadService/Status', { ref: EUCLID }, proto);
    expect(answer).toEqual(await post('status', { ref: EUCLID }));
    expect(await client.services()).toEqual(['m2.v1.ReadService']);
  });
});

describeWith('curl', 'curl', (curl) => {
  it('needs no header', async () => {
    const result = async (...args) =>
      JSON.parse((await run(curl, ['--noproxy', '*', ...args])).stdout).result;
    const v1 = `${server.url.replace('127.0.0.1', 'localhost')}/v1`;
    expect((await result(`${v1}/get?ref=${EUCLID}`)).fields.name).toBe("Euclid's theorem");
    expect((await result(`${v1}/search?q=Euclid&k=5`)).hits).toHaveLength(5);
    expect((await result('-d', `{"from": "${DIVISOR}", "to": "${PRIME}"}`, `${v1}/path`)).steps).toEqual([
      DIVISOR,
      PRIME,
    ]);
  });
});

it('lists each method as a read-only tool, and each node as a resource', async () => {
  const { methods } = await (await fetch(`${server.url}/v1`)).json();
  expect(methods).toHaveLength(18);
  for (const client of [stdio, overHttp]) {
    expect((await client.listTools()).tools).toMatchObject(
      methods.map(({ name, parameters }) => ({
        name,
        inputSchema: parameters,
        annotations: { readOnlyHint: true },
      })),
    );
    const uri = `m2://${EUCLID}`;
    expect((await client.listResources()).resources).toContainEqual(
      expect.objectContaining({ uri, name: "Euclid's theorem" }),
    );
    expect((await client.readResource({ uri })).contents[0].text).toMatch(
      /^---\ntag: B18RNM8G4T\n.*## Statement/s,
    );
    await expect(client.readResource({ uri: 'm2://ZZZZZZ' })).rejects.toMatchObject({ code: -32002 });
  }
});

it.each([{ host: 'other.example' }, { origin: 'https://other.example' }])(
  'refuses MCP with %j',
  async (headers) => {
    const response = await new Promise((resolve) => get(`${server.url}/mcp`, { headers }, resolve));
    expect(response.resume().statusCode).toBe(403);
  },
);

describeWith('chromium', 'in a browser', (executablePath) => {
  it('the wiki searches through the API, and the page of the API sends a request', async () => {
    const browser = await chromium.launch({ executablePath });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    page.setDefaultTimeout(PATIENT.timeout);
    await page.goto(`${server.url}/search/`);
    // Only the server can find a formula whose letters differ.
    await page.getByRole('searchbox').fill('b^{q-1} \\equiv 1 \\pmod{q}');
    await page.getByRole('link', { name: "Fermat's little theorem", exact: true }).click();
    await page.waitForURL('**/wiki/fermats-little-theorem/');

    await page.goto(`${server.url}/v1/docs`);
    await page.getByText('/v1/get', { exact: true }).click();
    await page.locator('#get button').click();
    expect(await page.locator('#get [role=status]:not(:empty)').textContent()).toMatch(
      /^200\n.*Euclid's theorem/s,
    );
  });
});

it('says what is wrong with an address, and that there is no build', () => {
  const root = folderWith(nodeFile('AAAAAA', 'concept'));
  expect(m2(root, ['serve', '--root', root, '--addr', 'here']).stderr).toContain('"here" is not an address');
  expect(m2(root, ['serve', '--root', root, '--addr', ':0'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('m2 build'),
  });
});
