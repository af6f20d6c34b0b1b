import { M2Error } from '@m2/diagnostics';
import { type RegisterRecord, readRegister } from '@m2/tree';

/** A person's decision on an edge. `hash` is the record's at that time, and empty if there was none. */
export type EdgeDecision = RegisterRecord<'crosswalk'>;

export interface Crosswalk {
  /** The last decision on this edge. */
  decisionOn(tag: string, edge: string, system: string, id: string): EdgeDecision | undefined;
}

/** Reads `registers/crosswalk.reg`. Throws an `M2Error` for a line that is no decision, since it may be a rejection. */
export function readCrosswalk(root: string): Crosswalk {
  const { records, findings } = readRegister(root, 'crosswalk');
  if (findings.length > 0)
    throw new M2Error('refused', 'the register of crosswalk decisions cannot be read', { findings });
  const decisions = new Map(
    records.map((each) => [[each.tag, each.edge, each.system, unescaped(each.id)].join(' '), each]),
  );
  return { decisionOn: (...key) => decisions.get(key.join(' ')) };
}

function unescaped(id: string): string {
  try {
    return decodeURIComponent(id);
  } catch {
    return id;
  }
}
