export { parseObservations } from './attempts/lines.js';
export type { FarmOptions } from './farm.js';
export { memoryForProver } from './for-prover.js';
export { type Memory, type MemoryOptions, openMemory } from './open.js';
export { type MemoryPlace, memoryPlaceOf } from './place.js';
export type { Agent, Basis, Deposit, Entry, Findings, MemoryMethods, Observation, Query } from './types.js';
export { worldOf } from './world.js';
