import { didYouMean, M2Error } from '@m2/diagnostics';
import { listOf, quote } from '@m2/text';

type Environment = Readonly<Record<string, string | undefined>>;

interface Provider {
  readonly wire: 'chat' | 'messages' | 'command';
  readonly baseUrl: string;
  readonly keyVariable: string;
}

export const PROVIDERS = {
  openai: { wire: 'chat', baseUrl: 'https://api.openai.com/v1', keyVariable: 'OPENAI_API_KEY' },
  anthropic: { wire: 'messages', baseUrl: 'https://api.anthropic.com/v1', keyVariable: 'ANTHROPIC_API_KEY' },
  openrouter: { wire: 'chat', baseUrl: 'https://openrouter.ai/api/v1', keyVariable: 'OPENROUTER_API_KEY' },
  cerebras: { wire: 'chat', baseUrl: 'https://api.cerebras.ai/v1', keyVariable: 'CEREBRAS_API_KEY' },
  local: { wire: 'chat', baseUrl: 'http://127.0.0.1:11434/v1', keyVariable: 'M2_LOCAL_API_KEY' },
  command: { wire: 'command', baseUrl: '', keyVariable: '' },
} as const satisfies Record<string, Provider>;

export type ProviderName = keyof typeof PROVIDERS;

/** One model at one provider. All but `local` count as remote and paid, wherever their address points. */
export interface Route {
  readonly provider: ProviderName;
  readonly model: string | undefined;
  readonly baseUrl: string;
  readonly apiKey: string | undefined;
  /** Of a route to an agent's command line, whose program is its `model`. */
  readonly env?: Environment;
}

/** Those that answer over HTTP. */
export function providerNames(): ProviderName[] {
  return (Object.keys(PROVIDERS) as ProviderName[]).filter((name) => name !== 'command');
}

/** Reads `provider` or `provider:model`, and takes the rest from `env`. */
export function routeOf(text: string, env: Environment): Route {
  const [name = '', ...model] = text.trim().split(':');
  if (name === 'command')
    return { provider: name, model: model.join(':') || undefined, baseUrl: '', apiKey: undefined, env };
  const provider = providerNames().find((each) => each === name);
  if (!provider) {
    throw new M2Error('invalid', `there is no provider ${quote(name)}`, {
      remedy: didYouMean(name, providerNames()) ?? `Choose ${listOf(providerNames(), 'or')}.`,
    });
  }
  const { baseUrl, keyVariable } = PROVIDERS[provider];
  const setting = (suffix: string) => env[variableOf(provider, suffix)]?.trim() || undefined;
  // As the provider's own clients name it, such as OPENAI_BASE_URL.
  const official = provider !== 'local' && env[`${provider.toUpperCase()}_BASE_URL`]?.trim();
  return {
    provider,
    model: model.join(':') || setting('MODEL'),
    baseUrl: (setting('BASE_URL') ?? (official || baseUrl)).replace(/\/+$/, ''),
    apiKey: env[keyVariable]?.trim() || undefined,
  };
}

export function variableOf(provider: ProviderName, suffix: string): string {
  return `M2_${provider.toUpperCase()}_${suffix}`;
}

export function isRemote({ provider }: Pick<Route, 'provider'>): boolean {
  return provider !== 'local';
}
