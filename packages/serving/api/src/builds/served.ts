import { availableParallelism } from 'node:os';
import type { Call } from '@m2/methods';
import type { Read } from '../reads/read.js';
import { poolOf } from '../threads/pool.js';
import { lastingThread } from '../threads/thread.js';
import { type Build, openPinned } from './build.js';
import type { ReaderQuestion, ReaderStart } from './reader.js';
import { encodeAnswer } from './reading.js';

export type AnyRead = Pick<Read<string, never, unknown>, 'name' | 'lane' | 'read'>;

/** One build, with the threads that answer from it. */
export interface ServedBuild {
  readonly build: Build;
  /** Settles when the search indexes are up to date. Until then, searches wait. */
  readonly prepared: Promise<unknown>;
  answer(method: AnyRead, input: object, call: Pick<Call, 'client' | 'signal'>): Promise<string>;
  /** Lets the answers under way end first. */
  close(): Promise<void>;
}

export async function serveBuild(start: ReaderStart): Promise<ServedBuild> {
  const build = await openPinned(start);
  const reader = () => lastingThread<ReaderQuestion, string>('reader', start);
  const graph = Array.from({ length: availableParallelism() > 4 ? 4 : 2 }, reader);
  // One thread, since each would hold all the indexes in memory.
  const searcher = reader();
  const threads = [...graph, searcher];
  const underWay = new Set<Promise<unknown>>();
  const close = async () => {
    await Promise.allSettled(underWay);
    await Promise.all(threads.map((thread) => thread.close()));
    build.close();
  };
  await Promise.all(threads.map((thread) => thread.started())).catch(async (error) => {
    await close();
    throw error;
  });

  const pools = { graph: poolOf(graph), search: poolOf([searcher]) };
  return {
    build,
    close,
    prepared: pools.search('', (thread) => thread.ask('prepare')),
    answer({ name, lane, read }, input, call) {
      const isAtHand = lane === 'node' && build.texts.summary(Reflect.get(input, 'ref')) !== undefined;
      if (isAtHand) return encodeAnswer(build, (reading) => read(input as never, reading, {} as never));
      const answer = pools[lane === 'search' ? lane : 'graph'](call.client, (thread) =>
        thread.ask({ method: name, input }, call.signal),
      );
      underWay.add(answer);
      return answer.finally(() => underWay.delete(answer));
    },
  };
}
