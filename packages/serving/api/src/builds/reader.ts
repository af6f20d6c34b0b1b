import { checkPin, pinBuild } from '@m2/build';
import { M2Error } from '@m2/diagnostics';
import { openRecordSearch, openSearch } from '@m2/search';
import { READS } from '../reads/table.js';
import type { Job } from '../threads/messages.js';
import type { LeanPlaces } from '../tools/tool.js';
import { type BuildPlace, openPinned } from './build.js';
import { encodeAnswer } from './reading.js';

export interface ReaderStart extends BuildPlace {
  readonly cacheDir: string | undefined;
  readonly lean: LeanPlaces | undefined;
}

/** `prepare` brings the search indexes up to date. */
export type ReaderQuestion = 'prepare' | { readonly method: string; readonly input: unknown };

/** Answers read methods from one build, in a thread. */
export async function openReader({
  cacheDir,
  lean,
  ...place
}: ReaderStart): Promise<Job<ReaderQuestion, string>> {
  const build = await openPinned(place);
  const search = await openSearch({
    corpus: place.pinned.paths.search,
    resolve: build.store.resolve,
    cacheDir,
    library: lean && (() => libraryIfAny(lean)),
  });
  checkPin(place.pinned);
  const records = openRecordSearch(place.root, { cacheDir });
  return {
    async answer(question) {
      if (question === 'prepare') return JSON.stringify(await search.prepare());
      const method = READS.find(({ name }) => name === question.method);
      return encodeAnswer(build, (reading) =>
        method?.read(question.input as never, reading, { ...search, records }),
      );
    },
    close() {
      search.close();
      records.close();
      build.close();
    },
  };
}

/** The read methods of the last build, in this thread. An input must have passed its method's schema. */
export async function openReads(
  root: string,
  { cacheDir, lean }: Partial<Pick<ReaderStart, 'cacheDir' | 'lean'>> = {},
) {
  const reader = await openReader({
    root,
    cacheDir,
    lean,
    pinned: await pinBuild(root, { cacheDir }),
    commit: '',
  });
  return {
    call: async (method: string, input: unknown): Promise<{ result: unknown; nodes: unknown }> =>
      JSON.parse(await reader.answer({ method, input }, new AbortController().signal)),
    close: (): void => void reader.close(),
  };
}

/** The tree's own declarations can be searched with no Lean on the machine. */
async function libraryIfAny(lean: LeanPlaces) {
  const { findLibrary } = await import('@m2/lean');
  return findLibrary(lean).catch((error) => {
    if (error instanceof M2Error) return undefined;
    throw error;
  });
}
