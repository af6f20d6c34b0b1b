import { mentionFiles, readMentions } from '@m2/records';
import { mscFilter } from '../areas.js';
import { paperOf } from '../arxiv/import.js';
import { isCounted } from '../lookup.js';
import { rowsIn } from '../measure/status.js';
import { planOf, type WorkPlan } from './queues.js';

/** Dollars for one unit: a paper in the first two, and then a statement and a proof. */
const TIER_COSTS = { T1: 0.02, T2: 0.12, T3: 0.02, T4: 0.06 };

/** What one tier of the passes over arXiv's items would cost. The high end allows each unit a second try. It calls no model. */
export function planUnderstanding(
  root: string,
  tier: keyof typeof TIER_COSTS,
  { msc, limit }: { readonly msc?: string | undefined; readonly limit?: number | undefined } = {},
): WorkPlan {
  const isUnder = mscFilter(msc);
  const kinds = new Map<string, string>();
  const units = new Set<string>();
  for (const { value } of readMentions(root, mentionFiles(root, 'arxiv'))) {
    const paper = paperOf(value.id);
    if (!paper || value.retired || !isUnder(value.msc)) continue;
    kinds.set(value.id, value.kind);
    if (tier === 'T1' || (tier === 'T2' && (value.class === 'open' || value.class === 'share-alike-nc')))
      units.add(paper);
  }
  for (const row of tier === 'T3' || tier === 'T4' ? rowsIn(root, {}) : []) {
    if (
      !isCounted(row) ||
      (row.spread < 2 && new Set(row.mentions.flatMap((id) => paperOf(id) ?? [])).size < 2)
    )
      continue;
    const items = row.mentions.filter(
      (id) => kinds.get(id) === 'statement' || (tier === 'T3' && kinds.get(id) === 'definition'),
    );
    const proofs = items.length > 0 ? (row.proofs ?? []).filter((id) => kinds.has(id)) : [];
    for (const id of tier === 'T3' ? items : proofs) units.add(id);
  }
  return planOf(units.size, limit, [TIER_COSTS[tier], 2 * TIER_COSTS[tier]], 0);
}
