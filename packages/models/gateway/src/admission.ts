import { M2Error } from '@m2/diagnostics';
import { checkUrl } from '@m2/http-client';
import type { Amounts } from '@m2/ledger';
import { microUsdOf, type Prices, usdText } from './cost.js';
import { isRemote, PROVIDERS, type Route, variableOf } from './providers.js';

/** What the operator chose and agreed to, for one sitting of a run. */
export interface ModelSettings {
  readonly routes: readonly Route[];
  /** `local-only` is a prohibition, where `offline` is only the lack of permission. */
  readonly network: 'allowed' | 'offline' | 'local-only';
  /** If given, the only providers that may be used. */
  readonly allowlist?: readonly string[] | undefined;
  /** The most that one call can cost. A call of unknown cost is settled at it. */
  readonly maxCallUsd?: number | undefined;
  readonly maxOutputTokens?: number | undefined;
  readonly prices?: Prices | undefined;
  readonly workers?: number | undefined;
  /** Consent to pay for several workers at once. */
  readonly understandsCosts?: boolean | undefined;
  /** Calls in flight on one route. Defaults to 8. */
  readonly concurrency?: number | undefined;
  /** From the request to the last byte of the reply. Defaults to 300. */
  readonly callSeconds?: number | undefined;
}

/** Throws, with all that is missing, unless calls may be made with these settings under these limits. */
export function admit(settings: ModelSettings, limits: Amounts): void {
  const { routes, allowlist, network } = settings;
  const needs = routes.flatMap((route) => [
    ...(allowlist && !allowlist.includes(route.provider)
      ? [`a place for ${route.provider} in M2_PROVIDER_ALLOWLIST`]
      : []),
    ...routeNeeds(route),
  ]);
  const remote = routes.find(isRemote);
  if (remote && network === 'local-only') {
    throw new M2Error('refused', `${remote.provider} is a remote provider, and this run is local only`, {
      remedy: 'Use --provider local, or drop --offline and M2_LOCAL_ONLY.',
    });
  }
  if (remote) needs.push(...paymentNeeds(settings, limits));
  if (needs.length === 0) return;
  throw new M2Error('refused', 'no model may be called yet', {
    remedy: `It needs ${[...new Set(needs)].join('; ')}.`,
  });
}

/** What a route itself lacks. Empty if it is ready. */
export function routeNeeds(route: Route): string[] {
  const { provider, model, baseUrl, apiKey } = route;
  if (provider === 'command') return model ? [] : ['a program, as in command:claude'];
  const { keyVariable } = PROVIDERS[provider];
  const needs: string[] = [];
  if (isRemote(route) && !apiKey) needs.push(`a key in ${keyVariable}`);
  if (apiKey && !/^[!-~]+$/.test(apiKey)) needs.push(`a key in ${keyVariable} with no space or accent`);
  if (!model) needs.push(`a model, from --model or ${variableOf(provider, 'MODEL')}`);
  // Ollama passes such a model's prompts on to its own servers.
  if (!isRemote(route) && /[-:]cloud$/i.test(model ?? '')) needs.push('a local model that is no cloud model');
  try {
    checkUrl(baseUrl, isRemote(route) ? 'any' : 'loopback', variableOf(provider, 'BASE_URL'));
  } catch (error) {
    needs.push(`another address (${(error as Error).message})`);
  }
  return needs;
}

function paymentNeeds(settings: ModelSettings, { microUsd: budget = 0 }: Amounts): string[] {
  const { network, maxCallUsd = 0, maxOutputTokens, workers = 1, understandsCosts } = settings;
  const cap = microUsdOf(maxCallUsd);
  return [
    network !== 'allowed' && '--allow-network',
    !(cap > 0) && '--max-call-usd, the most that one call can cost',
    !maxOutputTokens && '--max-output-tokens',
    (budget === 0 || budget < cap) && `--budget-usd, of at least ${cap > 0 ? usdText(cap) : 'one call'}`,
    workers > 1 &&
      !understandsCosts &&
      `--i-understand-remote-costs, since ${workers} workers would pay at once`,
  ].filter((need) => need !== false);
}
