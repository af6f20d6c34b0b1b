import { setImmediate } from 'node:timers/promises';
import { type Finding, M2Error } from '@m2/diagnostics';
import { openTextWriter } from '@m2/files';
import { createHasher } from '@m2/hash';
import type { IngestManifest, SourceRecord } from '@m2/records';
import { quote } from '@m2/text';
import { recordOf } from './gate.js';
import { openSeenIds } from './seen-ids.js';
import { openSnapshot } from './snapshot/open.js';
import type { StoredSnapshot } from './snapshot/store.js';
import type { Taking } from './snapshot/take.js';

const MOST_FINDINGS = 1000;
/** So that an interrupt is heard while an adapter reads without waiting. */
const RECORDS_BETWEEN_PAUSES = 500;

/** Runs the adapter, and writes its records to `path`. */
export async function convert(
  { source, adapter, options }: Taking,
  stored: StoredSnapshot,
  { path, onRecord }: { readonly path: string; readonly onRecord: (record: SourceRecord) => void },
): Promise<{ manifest: IngestManifest; kinds: Record<string, number>; findings: Finding[] }> {
  const findings: Finding[] = [];
  const snapshot = openSnapshot(stored, (finding) => {
    if (findings.push(finding) > MOST_FINDINGS) throw tooBroken(`has over ${MOST_FINDINGS} faults`, findings);
  });
  const [writer, hasher, isRepeated] = [openTextWriter(path), createHasher(), openSeenIds()];
  const [classes, kinds] = [new Map<string, number>(), new Map<string, number>()];
  let records = 0;
  try {
    for await (const item of adapter.read(snapshot, source)) {
      const fault = /^$|^\s|\s$|\p{Cc}/u.test(item.id)
        ? 'is not usable'
        : isRepeated(item.id) && 'is taken already';
      if (fault) {
        const [, file = stored.files[0] ?? '', line = '1'] = /^(.+):(\d+)$/.exec(item.locator ?? '') ?? [];
        snapshot.report(file, Number(line), `the id ${quote(item.id)} ${fault}`);
        continue;
      }
      const record = recordOf(item, source);
      const line = `${JSON.stringify(record)}\n`;
      writer.write(line);
      hasher.update(line);
      onRecord(record);
      countIn(classes, record.class);
      countIn(kinds, record.type ?? record.kind);
      if (++records % RECORDS_BETWEEN_PAUSES > 0) continue;
      options.onProgress?.('records', records);
      await setImmediate(undefined, { signal: options.signal });
    }
  } finally {
    writer.close();
  }
  if (records === 0) throw tooBroken('has no item', findings);
  const made = { records, hash: hasher.digest(), classes: sorted(classes) };
  const manifest = { source: source.id, adapter: adapter.name, snapshot: stored.hash, ...made };
  return { manifest, kinds: sorted(kinds), findings };
}

function tooBroken(problem: string, findings: readonly Finding[]): M2Error {
  return new M2Error('refused', `the snapshot ${problem}, so nothing was imported`, {
    remedy: 'Check that it is of this source.',
    findings: findings
      .slice(0, 20)
      .map((finding) => ({ ...finding, remedy: 'Correct it, or get the file again.' })),
  });
}

function countIn(counts: Map<string, number>, key: string): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

function sorted(counts: ReadonlyMap<string, number>): Record<string, number> {
  return Object.fromEntries([...counts].sort(([a], [b]) => (a < b ? -1 : 1)));
}
