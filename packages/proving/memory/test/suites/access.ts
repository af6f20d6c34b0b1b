import { createService, openApiOf, serveHttp } from '@m2/methods';
import { expect, onTestFinished, test } from 'vitest';
import { sign } from '../../src/access/signed.js';
import { closed, DAY, failed, GOAL, WORLD } from '../rig.js';

export function access(start) {
  async function served() {
    const made = await start();
    const admin = await made.operator('admin');
    const service = createService({
      name: 'm2',
      version: 1,
      description: 'A memory.',
      methods: admin.direct.methods,
    });
    const server = await serveHttp(service);
    onTestFinished(() => server.close());
    const guest = await made.operator('guest', {
      place: { url: server.url },
      redact: (text) => text.replaceAll('hunter2', 'hidden'),
    });
    const post = async (method, input) =>
      (
        await fetch(`${server.url}/v1/memory_${method}`, { method: 'POST', body: JSON.stringify(input) })
      ).json();
    return { ...made, admin, guest, service, post };
  }

  test('4, 22: a write is taken once, as it was signed, from a known key, for this memory', async () => {
    const { admin, guest, post, clock } = await served();
    await expect(guest.record(failed('omega'))).rejects.toThrow('this key may not write');
    await admin.call('set_key', { key: guest.signer.publicKey, operator: 'guest' });
    const input = { world: WORLD, agent: { name: 'guest' }, observations: [failed('omega')] };
    const write = { memory: (await guest.call('about', {})).id, method: 'record', at: clock.time, input };
    const signed = sign(guest.signer, write);
    const refusalOf = async (given) => (await post('record', given)).error?.message;
    expect(await refusalOf(input)).toMatch('needs a signed write');
    expect(await refusalOf({ signed: { ...signed, body: signed.body.replace('failed', 'closed') } })).toMatch(
      'not of this text',
    );
    expect(await refusalOf({ signed: { ...signed, key: admin.signer.publicKey } })).toMatch(
      'not of this text',
    );
    for (const change of [{ memory: 'other' }, { method: 'publish' }])
      expect(await refusalOf({ signed: sign(guest.signer, { ...write, ...change }) })).toMatch(
        'another memory, or another method',
      );
    expect([await refusalOf({ signed }), await refusalOf({ signed })]).toEqual([
      undefined,
      expect.stringMatching('received before'),
    ]);
    clock.time += 8 * DAY;
    await admin.call('compact', {});
    expect(await refusalOf({ signed })).toMatch('more than a day');
    expect((await guest.lookup()).matches).toMatchObject([
      { attempts: 1, failures: [{ attackers: [{ operator: 'guest', own: true }] }] },
    ]);
  });

  test("a writer has a quota for each day, does none of an admin's work, and shares no secret", async () => {
    const { admin, guest, clock } = await served();
    await admin.call('set_key', { key: guest.signer.publicKey, quota: 3 });
    await guest.record([failed('omega'), closed('exact f "hunter2"')]);
    await expect(guest.record([failed('omega'), failed('simp')])).rejects.toThrow('quota of 3 a day');
    clock.time += DAY;
    await guest.record([failed('omega'), failed('simp')]);
    expect([await admin.tactics(GOAL), (await admin.call('stats', {})).observations]).toEqual([
      ['exact f "hidden"'],
      4,
    ]);
    await expect(
      guest.call('publish', { world: WORLD, agent: { name: 'guest' }, source: 'def key := "hunter2"' }),
    ).rejects.toThrow('holds a secret');
    for (const [method, input] of Object.entries({
      compact: {},
      rebuild: {},
      revoke: { lean: '4.33.0', reason: 'x' },
      set_key: { key: guest.signer.publicKey, role: 'admin' },
    }))
      await expect(guest.call(method, input)).rejects.toThrow("only the memory's admins");
  });

  test('26: the reference has the shapes of requests and answers', async () => {
    const { paths, components } = openApiOf((await served()).service);
    const shapesOf = (name) => JSON.stringify([paths[`/v1/${name}`], components.schemas[name]]);
    expect(shapesOf('memory_record')).toMatch(/"budget_ms".*"signature".*"promoted"/);
    expect(shapesOf('memory_lookup')).toMatch(/"loosest".*"obstruction"/);
  });
}
