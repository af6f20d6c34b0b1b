import { join } from 'node:path';
import { type Finding, M2Error } from '@m2/diagnostics';
import { readChunks, readLines, readTextIfPresent } from '@m2/files';
import type { Snapshot } from '../adapter.js';
import type { StoredSnapshot } from './store.js';

const MAX_TEXT_BYTES = 64 << 20;

/** What the adapter reports is given to `onFinding`, with paths from the top of the source. */
export function openSnapshot(
  { folder, files, commit }: StoredSnapshot,
  onFinding: (finding: Finding) => void,
): Snapshot {
  const known = new Set(files);
  const refuse = (path: string, line: number, message: string): never => {
    throw new M2Error('refused', `${path}:${line}: ${message}`, {
      remedy: 'Check that this is the whole source, or get it again.',
    });
  };
  // Paths come from the source's own text too, so only those of the snapshot are opened.
  const own = (path: string) => (known.has(path) ? path : refuse(path, 1, 'the source lacks this file'));
  return {
    files,
    folder,
    commit,
    refuse,
    has: (path) => known.has(path),
    text: (path) => (readTextIfPresent(folder, own(path), MAX_TEXT_BYTES) ?? '').normalize('NFC'),
    *lines(path) {
      for (const line of readLines(folder, own(path))) yield line.normalize('NFC');
    },
    chunks: (path) => readChunks(join(folder, own(path))),
    report: (path, line, message) =>
      onFinding({
        path,
        line,
        col: 1,
        rule: 'ingest',
        message,
        remedy: 'The rest was imported. Tell the keepers of the source.',
      }),
  };
}
