import { M2Error } from '@m2/diagnostics';
import type { Clustering } from '@m2/inventory';
import type { Status } from '@m2/status';
import { countOf } from '@m2/text';
import type { Flag } from '../../framework/command.js';
import type { Context } from '../../framework/context.js';

export const MSC_FLAG = {
  type: 'string',
  value: 'CODE',
  description: 'Only what is under this MSC code, such as 11 or 11A41',
} satisfies Flag;

export const LAYER_FLAG = {
  type: 'string',
  choices: ['textbook', 'formal', 'research'],
  description: 'Only the rows of one layer: textbook, formal or research',
} as const satisfies Flag;

export const WRITE_FLAG = {
  type: 'boolean',
  description: 'Also keep the result in reports/inventory/',
} satisfies Flag;

export function percent(share: number | null): string {
  return share === null ? '-' : `${(share * 100).toFixed(1)}%`;
}

export function lines(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}

export function clusteringText({
  mentions,
  rows,
  added,
  grown,
  merged,
  changed,
  ...rest
}: Clustering): string {
  return lines(
    `${countOf(mentions, 'mention')} in ${countOf(rows, 'row')}: ${added} new, ${grown} with new mentions, ${merged} merged, ${changed} with another outcome`,
    rest.linked > 0 && `  linked to other rows: ${rest.linked}`,
    rest.close > 0 && `  kept apart from a row with the same id: ${rest.close}. See: m2 corpus queue cluster`,
    rest.waiting > 0 && `  mentions that wait for a source: ${rest.waiting}`,
    rest.unattached > 0 && `  proofs and claims with no row: ${rest.unattached}`,
    `  open: ${rest.openBefore} before, ${rest.open} now${rest.written === 0 ? '. No row changed' : ''}`,
  );
}

/** Lends the statuses of the last build. A node that is not in it has none. */
export async function withStatuses<Result>(
  context: Context,
  use: (statusOf: (tag: string) => Status | undefined) => Promise<Result>,
): Promise<Result> {
  const { openBuild } = await import('@m2/build');
  const { cacheDir, configDir } = context;
  const { store, freshness } = await openBuild(await context.root(), { cacheDir, configDir });
  if (freshness === 'stale')
    context.log('The tree has changed since the last build. To catch up, run: m2 build');
  try {
    return await use((tag) => {
      try {
        return store.status(tag);
      } catch (error) {
        if (error instanceof M2Error) return undefined;
        throw error;
      }
    });
  } finally {
    store.close();
  }
}
