import { listOf } from '@m2/text';
import { FORMATS } from '../formats/table.js';
import { lockChanges, lockPath } from '../volume/lock.js';
import type { Check } from './check.js';

const MOST_CHANGES = 5;

export const repeatable: Check = {
  id: 'PC9',
  title: 'Each format builds the same bytes twice, and the lock holds',
  *run({ volume, written, again, lock, pinned }) {
    for (const [index, format] of volume.formats?.entries() ?? []) {
      const remedy = `Use ${listOf(Object.keys(FORMATS), 'or')}.`;
      if (!written.has(format))
        yield { ...volume.at('formats', index), message: `the format ${format} has no back end`, remedy };
    }
    const edition = again();
    for (const [format, first] of written) {
      const second = FORMATS[format]?.(edition) ?? new Map();
      for (const path of new Set([...first.keys(), ...second.keys()])) {
        if (Buffer.from(first.get(path) ?? '').equals(Buffer.from(second.get(path) ?? ''))) continue;
        const remedy = 'If no file of the tree changed meanwhile, this is a fault of m2: please report it.';
        yield { ...volume.at('formats'), message: `${path} came out otherwise the second time`, remedy };
      }
    }

    if (!pinned) return;
    const place = { path: lockPath(volume.id), line: 1, col: 1 };
    const changes = pinned.lock ? lockChanges(pinned.lock, lock) : [];
    if (!pinned.lock)
      yield {
        ...place,
        message: 'the volume pins a release, and has no lock',
        remedy: `Run: m2 pack ${volume.id}`,
      };
    if (changes.length === 0) return;
    const more = changes.length > MOST_CHANGES ? `; and ${changes.length - MOST_CHANGES} more` : '';
    const message = `the lock is out of date: ${changes.slice(0, MOST_CHANGES).join('; ')}${more}`;
    yield { ...place, message, remedy: `For a new edition, run: m2 pack ${volume.id} --update` };
  },
};
