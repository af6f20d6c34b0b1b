import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../../../fixtures/folders.js';
import { serviceWith } from '../../../../fixtures/service.js';
import { openPoliteClient } from '../src/index.js';

const client = (options = {}) => openPoliteClient({ pauseMs: 0, backoffMs: 1, ...options });
const DIGITS = Array.from({ length: 2000 }, (_, index) => index).join(' ');

test('requests made at once go one by one, a pause apart, and name m2', async () => {
  const { url, seen } = await serviceWith(() => ({ body: '1' }));
  const polite = client({ pauseMs: 30 });
  expect(await Promise.all([polite.json(url), polite.json(url), polite.json(url)])).toEqual([1, 1, 1]);
  expect(Math.min(seen[1].at - seen[0].at, seen[2].at - seen[1].at)).toBeGreaterThanOrEqual(30);
  expect(seen[0].headers['user-agent']).toMatch(/^m2/);
});

test('it waits as long as Retry-After says, and gives up on a pause of hours', async () => {
  const waits = ['0.05', undefined, '7200'];
  const { url, seen } = await serviceWith(() => {
    const wait = waits.shift();
    return wait ? { status: 429, headers: { 'retry-after': wait } } : { body: 'ok' };
  });
  expect(await client().text(url)).toBe('ok');
  expect(seen[1].at - seen[0].at).toBeGreaterThanOrEqual(50);
  await expect(client().text(url)).rejects.toThrow('a pause of 120 minutes');
});

test('a download goes on from where it broke, for as long as it gets further', async () => {
  const { url, faults, seen } = await serviceWith(() => ({ body: DIGITS }));
  faults.push('busy', ...Array(7).fill('broken'));
  const path = join(folderWith(), 'file');
  await client().download(url, path);
  expect(readFileSync(path, 'utf8')).toBe(DIGITS);
  expect(seen[2].headers.range).toBe(`bytes=${DIGITS.length >> 1}-`);
});

test('a file that changed meanwhile is taken whole again', async () => {
  const versions = [{ body: DIGITS }, { body: 'new', headers: { etag: '"2"' } }];
  const { url, faults } = await serviceWith(() => versions.shift());
  faults.push('broken');
  const path = join(folderWith(), 'file');
  await client().download(url, path);
  expect(readFileSync(path, 'utf8')).toBe('new');
});

test('redirects are followed, and ranges asked for', async () => {
  const { url } = await serviceWith(({ pathname }) =>
    pathname === '/new' ? { body: 'abcdef' } : { status: 302, headers: { location: '/new' } },
  );
  expect(await client().text(`${url}/old`, { range: [1, 3] })).toBe('bcd');
});

test.each([
  ['a web page', { body: '<!DOCTYPE html><p>Log in' }, 1],
  ['status 404', { status: 404 }, 1],
  ['failed 5 times: status 503', { status: 503 }, 5],
  ['sent no whole JSON', { body: '{"a":' }, 1],
  ['redirects over 5 times', { status: 301, headers: { location: '/' } }, 6],
])('it gives up with "%s"', async (message, reply, requests) => {
  const { url, seen } = await serviceWith(() => reply);
  await expect(client().json(url)).rejects.toThrow(message);
  expect(seen).toHaveLength(requests);
});

test('an abort ends a wait', async () => {
  const { url } = await serviceWith(() => ({ status: 429, headers: { 'retry-after': '600' } }));
  const controller = new AbortController();
  const polite = client({ signal: controller.signal, onRetry: () => setImmediate(() => controller.abort()) });
  await expect(polite.text(url)).rejects.toMatchObject({ name: 'AbortError' });
});
