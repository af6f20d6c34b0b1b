export { admit, type ModelSettings, routeNeeds } from './admission.js';
export { auditCalls } from './audit.js';
export { microUsdOf, usdText, worstUsage } from './cost.js';
export { quarantine } from './egress.js';
export { type Gateway, type ModelReply, openGateway } from './gateway.js';
export { type ProviderSpend, settleAbandonedCalls, spendOf } from './outbox.js';
export { isRemote, providerNames, type Route, routeOf } from './providers.js';
export { type Act, playProvider } from './rehearsal.js';
export type { Prompt } from './wire/wire.js';
