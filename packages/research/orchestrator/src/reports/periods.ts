import { M2Error } from '@m2/diagnostics';
import { quote } from '@m2/text';

/** In UTC. `until` is the first moment after it. */
export interface Period {
  readonly name: string;
  readonly from: number;
  readonly until: number;
}

const DAY = 86_400_000;
const WEEK = 7 * DAY;

export function isWithin({ from, until }: Period, time: string | undefined): boolean {
  const at = Date.parse(time ?? '');
  return at >= from && at < until;
}

/** An ISO week belongs to the year of its Thursday. */
export function weekAt(time: number): Period {
  const from = Math.floor((time + 3 * DAY) / WEEK) * WEEK - 3 * DAY;
  const year = new Date(from + 3 * DAY).getUTCFullYear();
  const number = Math.floor((from + 3 * DAY - Date.UTC(year, 0)) / WEEK) + 1;
  return { name: `${year}-W${String(number).padStart(2, '0')}`, from, until: from + WEEK };
}

/** Without a name, the last full one. */
export function weekNamed(name: string | undefined, now: number): Period {
  if (name === undefined) return weekAt(now - WEEK);
  const [, year, number] = /^(\d{4})-W(\d\d)$/i.exec(name) ?? [];
  const week = weekAt(Date.UTC(Number(year), 0, 4) + (Number(number) - 1) * WEEK);
  if (year && week.name === name.toUpperCase()) return week;
  throw new M2Error('invalid', `there is no week ${quote(name)}`, { remedy: 'Write one as 2026-W43.' });
}

export function quarterNamed(name: string | undefined, now: number): Period {
  const [, year, number] = /^([1-9]\d{3})-Q([1-4])$/i.exec(name ?? '') ?? [];
  if (name !== undefined && !year)
    throw new M2Error('invalid', `there is no quarter ${quote(name)}`, { remedy: 'Write one as 2026-Q4.' });
  const today = new Date(now);
  const index = year
    ? 4 * Number(year) + Number(number) - 1
    : 4 * today.getUTCFullYear() + Math.floor(today.getUTCMonth() / 3) - 1;
  const startOf = (each: number) => Date.UTC(Math.floor(each / 4), 3 * (each % 4));
  return {
    name: `${Math.floor(index / 4)}-Q${(index % 4) + 1}`,
    from: startOf(index),
    until: startOf(index + 1),
  };
}
