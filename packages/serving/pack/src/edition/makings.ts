import type { Status } from '@m2/status';
import type { Library } from '../plan/library.js';
import type { Plan } from '../plan/plan.js';
import type { Volume } from '../volume/read.js';
import type { Notation } from './notation.js';

/** All that an edition is made from. */
export interface Makings {
  readonly library: Library;
  readonly volume: Volume;
  readonly plan: Plan;
  readonly notation: Notation;
  readonly statuses: ReadonlyMap<string, Status>;
}
