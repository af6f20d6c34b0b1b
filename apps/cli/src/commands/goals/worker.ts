import { randomBytes } from 'node:crypto';
import { defineCommand } from '../../framework/command.js';
import { machineOf } from './environment.js';
import { LEAN_FLAGS } from './flags.js';

export const worker = defineCommand({
  name: 'worker',
  summary:
    "Work on runs, builds and batches that were started with --external-workers, and verify the memory's deposits",
  details:
    'It shares their queue: the same M2_HOME, or the same M2_DATABASE_URL. It needs Lean and no key of a\n' +
    "provider's. On another machine, each of the two first registers the other's key with m2 key add.",
  flags: {
    id: { type: 'string', value: 'NAME', description: 'Its name in ledgers (default: a random one)' },
    jobs: { type: 'integer', value: 'N', description: 'Attempts at a time (default: 1)' },
    'lease-seconds': {
      type: 'integer',
      value: 'N',
      description: 'If it dies, its attempt passes on after this (default: 30)',
    },
    revoke: { type: 'string', value: 'NAME', description: 'Do no work, but shut this worker out for good' },
    ...LEAN_FLAGS,
  },
  errorExitCode: 1,
  examples: [
    ['m2 worker --jobs 2', 'Work until Ctrl-C'],
    ['m2 worker --revoke worker-1a2b3c', 'Take its attempts from a worker'],
  ],
  async run({ id = `worker-${randomBytes(3).toString('hex')}`, revoke, ...flags }, context) {
    const [{ queuePlaceOf, revokeWorker, serveGoals }, { serveFarm }] = await Promise.all([
      import('@m2/goals'),
      import('@m2/farm'),
    ]);
    const machine = await machineOf(context, flags);
    if (revoke !== undefined) {
      await revokeWorker(machine, revoke);
      return { json: { revoked: revoke }, text: `The worker ${revoke} is revoked.` };
    }
    const { jobs: concurrency, 'lease-seconds': leaseSeconds } = flags;
    const ending = new AbortController();
    const signal = AbortSignal.any([context.interruption(), ending.signal]);
    const shift = { id, concurrency, leaseSeconds, signal, onNews: context.log };
    const memory = flags['no-sandbox']
      ? undefined
      : await (await import('../memory/open.js')).openOwnMemory(context, flags);
    const loops = [
      serveGoals(machine, shift),
      ...(flags['no-sandbox'] ? [] : [serveFarm(queuePlaceOf(machine), { ...shift, ...machine })]),
      ...(memory?.direct ? [memory.direct.runFarm({ ...shift, lean: machine.lean })] : []),
    ];
    await Promise.allSettled(loops.map((loop) => loop.finally(() => ending.abort())));
    await memory?.close();
    await Promise.all(loops);
    return { json: { stopped: id }, text: `The worker ${id} has stopped.` };
  },
});
