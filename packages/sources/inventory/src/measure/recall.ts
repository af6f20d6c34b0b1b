import { readMentions, readRows } from '@m2/records';
import { compareBytes } from '@m2/text';
import { blocksOf } from '../areas.js';
import { isCounted } from '../lookup.js';
import { nameKey } from '../names.js';
import { originFinder } from '../sources.js';
import { estimatePopulation } from './chapman.js';

export interface PairEstimate {
  readonly families: readonly [string, string];
  /** The rows of each, and of both. */
  readonly a: number;
  readonly b: number;
  readonly both: number;
  /** How many items the class has. */
  readonly estimate: number;
  /** The class's rows over that, at most 1, and its 95% interval. */
  readonly recall: number;
  readonly low: number;
  readonly high: number;
}

export interface AreaRecall {
  /** Two digits. */
  readonly area: string;
  readonly rows: number;
  /** Each pair of families with a row in common. The first has most, and is the one to use. */
  readonly pairs: readonly PairEstimate[];
}

/** Estimates by capture and recapture, for each MSC class, what share of its items have a row. */
export function estimateRecall(root: string): AreaRecall[] {
  const originOf = originFinder(root);
  const families = new Map<string, string>();
  const classifying = new Set<string>();
  const ofModels = new Map<string, string[]>();
  for (const { value: mention } of readMentions(root)) {
    if (mention.retired || mention.attached_to) continue;
    const [{ family, role }, areas] = [originOf(mention), blocksOf(mention.msc)];
    families.set(mention.id, family);
    for (const area of areas) classifying.add(`${area} ${family}`);
    if (role === 'model')
      ofModels.set(
        mention.id,
        areas.map((area) => `${area} ${nameKey(mention.name ?? mention.id)}`),
      );
  }

  const tallies = new Map<string, Map<string, number>>();
  const count = (area: string, key: string) => {
    const tally = tallies.get(area) ?? new Map<string, number>();
    tallies.set(area, tally.set(key, (tally.get(key) ?? 0) + 1));
  };
  for (const { value: row } of readRows(root)) {
    for (const id of row.mentions) ofModels.delete(id);
    if (!isCounted(row)) continue;
    const all = [...new Set(row.mentions.flatMap((id) => families.get(id) ?? []))].sort(compareBytes);
    for (const area of blocksOf(row.msc)) {
      // A family that gives no codes is seen in a class only through another, so it would recapture all that it caught.
      const present = all.filter((family) => classifying.has(`${area} ${family}`));
      count(area, '');
      for (const [index, family] of present.entries())
        for (const key of [family, ...present.slice(index + 1).map((other) => `${family} ${other}`)])
          count(area, key);
    }
  }
  // What models listed and no source has is their catch too.
  for (const key of new Set([...ofModels.values()].flat())) count(key.slice(0, 2), 'model');
  return Array.from(tallies, ([area, tally]) => areaOf(area, tally)).sort((a, b) =>
    compareBytes(a.area, b.area),
  );
}

function areaOf(area: string, tally: ReadonlyMap<string, number>): AreaRecall {
  const rows = tally.get('') ?? 0;
  const shareOf = (size: number) => Math.round(Math.min(1, rows / size) * 1e4) / 1e4;
  const pairs = [...tally].flatMap(([key, both]): PairEstimate[] => {
    const [first = '', second] = key.split(' ');
    if (!second) return [];
    const [a = 0, b = 0] = [tally.get(first), tally.get(second)];
    const { estimate, low, high } = estimatePopulation(a, b, both);
    const shares = { recall: shareOf(estimate), low: shareOf(high), high: shareOf(low) };
    return [{ families: [first, second], a, b, both, estimate: Math.round(estimate), ...shares }];
  });
  return {
    area,
    rows,
    pairs: pairs.sort((x, y) => y.both - x.both || compareBytes(String(x.families), String(y.families))),
  };
}
