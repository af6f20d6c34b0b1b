export { checkUrl, type Network } from './network.js';
export { HttpStatusError, openPoliteClient, type PoliteClient, type PoliteOptions } from './polite/client.js';
export { causeOf, retryAfterMs, send, wasNeverSent } from './send.js';
