import { M2Error } from '@m2/diagnostics';
import { ROW_LAYERS, readJsonLines } from '@m2/records';
import { listOf } from '@m2/text';
import type { WorkOptions } from '@m2/tree';
import { readEntries } from '../cluster/entries.js';
import { Groups } from '../cluster/groups.js';
import { runPasses } from '../cluster/passes.js';
import { mentionIdOf } from '../lookup.js';

export interface PassScore {
  /** With all the passes before it. */
  readonly pass: string;
  /** Or `all`. */
  readonly layer: string;
  readonly pairs: number;
  readonly falseMerges: number;
  readonly falseSplits: number;
  /** Null where nothing was joined, or nothing should have been. */
  readonly precision: number | null;
  readonly recall: number | null;
}

const PATH = 'records/gold/clustering.jsonl';
const REMEDY =
  'Write a line for each pair: {"a":MENTION,"b":MENTION,"same":true,"layer":"textbook","by":PERSON,"on":DATE}';

/** Scores the passes alone, without people's decisions on rows, against the curated pairs. Of two lines on a pair the later holds. */
export async function scoreClustering(
  root: string,
  options: WorkOptions = {},
): Promise<{ scores: PassScore[]; missing: number }> {
  const shape = { a: 'text', b: 'text', same: 'boolean', layer: 'text' } as const;
  const curated = new Map<string, { a: string; b: string; same: boolean; layer: string }>();
  for (const { value, line } of readJsonLines<{ a: string; b: string; same: boolean; layer: string }>(
    root,
    PATH,
    { shape, remedy: REMEDY },
  )) {
    const [a, b] = [mentionIdOf(value.a), mentionIdOf(value.b)];
    const fault =
      a === b
        ? 'the two mentions are one'
        : !ROW_LAYERS.some((layer) => layer === value.layer) &&
          `the layer is not ${listOf(ROW_LAYERS, 'or')}`;
    if (fault) throw new M2Error('refused', `${PATH}:${line}: ${fault}`, { remedy: REMEDY });
    curated.set([a, b].sort().join('\n'), { ...value, a, b });
  }
  if (curated.size === 0) throw new M2Error('not_found', `there are no pairs in ${PATH}`, { remedy: REMEDY });

  const { all, byId } = await readEntries(root, options);
  const pairs = [...curated.values()].flatMap(({ a, b, same, layer }) => {
    const [left, right] = [byId.get(a), byId.get(b)];
    return left && right ? [{ left: left.index, right: right.index, same, layer }] : [];
  });
  const [groups, scores] = [new Groups(all), [] as PassScore[]];
  runPasses(all, groups, (pass) => {
    for (const layer of [...ROW_LAYERS, 'all']) {
      const own = pairs.filter((pair) => layer === 'all' || pair.layer === layer);
      const joined = own.filter(({ left, right }) => groups.find(left) === groups.find(right));
      const [right = 0, wanted = 0] = [joined, own].map((some) => some.filter(({ same }) => same).length);
      if (own.length === 0) continue;
      scores.push({
        ...{
          pass,
          layer,
          pairs: own.length,
          falseMerges: joined.length - right,
          falseSplits: wanted - right,
        },
        ...{
          precision: joined.length > 0 ? right / joined.length : null,
          recall: wanted > 0 ? right / wanted : null,
        },
      });
    }
  });
  return { scores, missing: curated.size - pairs.length };
}
