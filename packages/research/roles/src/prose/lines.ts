import { M2Error } from '@m2/diagnostics';
import { readJsonLines } from '@m2/records';

/** Of each line that the roles write to a queue or to `records/understand/`. */
export const VERSION = 1;

/** Throws an `M2Error` at a line that is damaged, or that a newer m2 wrote. */
export function linesAt<Line extends object>(root: string, path: string): Line[] {
  const options = { shape: { version: 'number?' }, remedy: 'Restore the file from git.' } as const;
  return Array.from(readJsonLines<{ version?: number }>(root, path, options), ({ value, line }) => {
    if ((value.version ?? VERSION) <= VERSION) return value as Line;
    throw new M2Error('refused', `${path}:${line}: a newer m2 wrote this line`, { remedy: 'Upgrade m2.' });
  });
}

export function textOfLines(lines: readonly object[]): string {
  return lines.map((line) => `${JSON.stringify(line)}\n`).join('');
}
