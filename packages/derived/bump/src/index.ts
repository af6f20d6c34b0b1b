export type { Break, Candidate } from './breaks/types.js';
export { type Bump, type BumpOptions, bumpDependency } from './bump.js';
export { diagnoseBinding } from './diagnose-binding.js';
export { provideDependencies } from './lake/provide.js';
export { type BumpPlan, planBump } from './plan.js';
export { type Rebinding, rebind } from './rebind.js';
export { recheckBump } from './recheck.js';
export type { BumpReport } from './report/report.js';
