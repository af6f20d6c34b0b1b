import type { Adapter } from '@m2/ingest';

export const REPOSITORY_ADAPTERS: readonly Adapter[] = [];
