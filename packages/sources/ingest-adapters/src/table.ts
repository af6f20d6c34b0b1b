import type { Adapter } from '@m2/ingest';
import { REPOSITORY_ADAPTERS } from './repositories/table.js';
import { SERVICE_ADAPTERS } from './services/table.js';

/** Every source that m2 knows. */
export const ADAPTERS: readonly Adapter[] = [...REPOSITORY_ADAPTERS, ...SERVICE_ADAPTERS];
