import type { Adapter } from '@m2/ingest';

export const SERVICE_ADAPTERS: readonly Adapter[] = [];
