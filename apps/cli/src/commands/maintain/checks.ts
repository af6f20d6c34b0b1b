import { columns, type Style } from '@m2/command';
import type { ReleaseCheck } from '@m2/release';

const MOST_DETAILS = 10;

export function checkLines(checks: readonly ReleaseCheck[], style: Style): string {
  const colours = { holds: style.green, fails: style.red, unchecked: style.yellow };
  const rows = checks.flatMap(({ name, state, details }) => {
    const left = details.length - MOST_DETAILS;
    const [first = '', ...rest] = [
      ...details.slice(0, MOST_DETAILS),
      ...(left > 0 ? [`and ${left} more`] : []),
    ];
    return [[name, colours[state](state), first], ...rest.map((detail) => ['', '', detail])];
  });
  return columns(rows);
}
