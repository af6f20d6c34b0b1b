import type { Elsewhere } from '@m2/verify';
import type { Context } from '../../framework/context.js';

export const WORKERS_FLAG = {
  'external-workers': {
    type: 'boolean',
    description: 'Send the proofs to m2 worker processes, through M2_DATABASE_URL or the same M2_HOME',
  },
} as const;

export async function withWorkers<Result>(
  flags: { readonly 'external-workers': boolean },
  context: Context,
  work: (elsewhere: Elsewhere | undefined) => Promise<Result>,
): Promise<Result> {
  if (!flags['external-workers']) return work(undefined);
  const [{ openFarm }, { queuePlaceOf }, { machineOf }] = await Promise.all([
    import('@m2/farm'),
    import('@m2/goals'),
    import('../goals/environment.js'),
  ]);
  const farm = await openFarm(queuePlaceOf(await machineOf(context)), {
    configDir: context.configDir,
    onNews: context.log,
    signal: context.interruption(),
  });
  try {
    return await work(farm);
  } finally {
    await farm.close();
    const counts = Object.entries(farm.answered()).map(([worker, count]) => `${count} by ${worker}`);
    if (counts.length > 0) context.log(`Jobs answered: ${counts.join(', ')}`);
  }
}
