import type { Snapshot } from '@m2/ingest';
import { isRecord, tryParseJson } from '@m2/text';

/** The objects of a JSON Lines file. A bad line is reported, but a bad last line means that the file is cut short. */
export function* objectsIn(snapshot: Snapshot, path: string) {
  let [line, bad] = [0, 0];
  for (const text of snapshot.lines(path)) {
    line++;
    if (text.trim() === '') continue;
    if (bad > 0) snapshot.report(path, bad, 'the line is not a JSON object');
    const value = tryParseJson(text);
    bad = isRecord(value) ? 0 : line;
    if (isRecord(value)) yield { value, line };
  }
  if (bad > 0) snapshot.refuse(path, bad, 'the file is cut short: its last line is not a JSON object');
}

export function jsonLine(value: unknown): string {
  return `${JSON.stringify(value)}\n`;
}
