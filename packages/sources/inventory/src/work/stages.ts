import { type RunSummary, roleOfAgent } from '@m2/records';

/** The least and the most that one job is planned to cost, in US dollars. */
export type UnitCost = readonly [low: number, high: number];

/** Assumptions, at batch prices, until a stage has enough runs to be measured. */
export const STAGE_COSTS = {
  listed: [0.001, 0.001],
  inventoried: [0.001, 0.001],
  decided: [0.02, 0.02],
  stated: [0.02, 0.02],
  usable: [0.06, 0.12],
  complete: [0.07, 0.14],
  aligned: [0.02, 0.02],
  bound: [0.5, 5],
  proved: [0.5, 5],
} as const satisfies Record<string, UnitCost>;

export const REVIEW_MINUTES = { review: 3, confirmation: 1.5, decision: 1, locator: 2 } as const;

const OF_LEVEL = ['decided', 'stated', 'usable', 'complete'];
const OF_ROLE = new Map(
  Object.entries({
    ...{
      enumerate: 'listed',
      judge: 'inventoried',
      curate: 'decided',
      informalize: 'stated',
      write: 'usable',
    },
    ...{ explain: 'complete', exercise: 'complete', align: 'aligned', formalize: 'bound', prove: 'proved' },
  }),
);

/** From the writing level in its goal, or else from its role. A role of no stage is its own. */
export function stageOf({ goal = '', agent = '' }: RunSummary): string {
  const role = roleOfAgent(agent) ?? 'other';
  return OF_LEVEL[Number(/\bW([0-3])\b/.exec(goal)?.[1])] ?? OF_ROLE.get(role) ?? role;
}
