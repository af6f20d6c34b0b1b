import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { M2Error } from '@m2/diagnostics';
import { listOf } from '@m2/text';
import { readRecords, type YamlRecord } from '../yaml-file.js';

export interface ModelEntry {
  /** The provider's exact id. For an agent's command line, the program. */
  readonly id: string;
  /** Who trained it. A judge must be of another family than the writer. */
  readonly family: string;
  readonly provider: string;
  /** From 0, the cheapest, to 3. A model with none is on no ladder, and is used only when it is named. */
  readonly tier?: number | undefined;
  /** USD for a million tokens, and the day on which that was so. */
  readonly input: number;
  readonly output: number;
  readonly priced?: string | undefined;
  /** The address of the provider's terms, and who read them when. m2's own entries claim no reading. */
  readonly terms?: string | undefined;
  readonly terms_read_by?: string | undefined;
  readonly terms_read_on?: string | undefined;
}

export const MODELS_PATH = 'manifests/models.yaml';

const ANTHROPIC = {
  family: 'anthropic',
  provider: 'anthropic',
  priced: '2026-10-26',
  terms: 'https://www.anthropic.com/legal/commercial-terms',
};
const OPENAI = {
  family: 'openai',
  provider: 'openai',
  priced: '2025-08-07',
  terms: 'https://openai.com/policies/services-agreement',
};

const BUILT_IN: readonly ModelEntry[] = [
  { id: 'claude-haiku-5-5', tier: 0, input: 0.1, output: 0.5, ...ANTHROPIC },
  { id: 'claude-sonnet-5-5', tier: 1, input: 2, output: 10, ...ANTHROPIC },
  { id: 'claude-opus-5-5', tier: 2, input: 4, output: 20, ...ANTHROPIC },
  { id: 'claude-fable-5-1', tier: 3, input: 10, output: 50, ...ANTHROPIC },
  { id: 'gpt-5-nano', tier: 0, input: 0.05, output: 0.4, ...OPENAI },
  { id: 'gpt-5-mini', tier: 1, input: 0.25, output: 2, ...OPENAI },
  { id: 'gpt-5', tier: 2, input: 1.25, output: 10, ...OPENAI },
  // A subscription has no price for a token, so these count as their makers' middle models do.
  {
    id: 'claude',
    input: 2,
    output: 10,
    ...ANTHROPIC,
    provider: 'command',
    terms: 'https://www.anthropic.com/legal/consumer-terms',
  },
  {
    id: 'codex',
    input: 1.25,
    output: 10,
    ...OPENAI,
    provider: 'command',
    terms: 'https://openai.com/policies/terms-of-use',
  },
];

/** The tree's models, and then m2's own. An entry of the tree replaces one of the same id. Throws an `M2Error` for a bad one. */
export function readModelRegister(root: string): Map<string, ModelEntry> {
  const { records, problems } = existsSync(join(root, MODELS_PATH))
    ? readRecords(root, MODELS_PATH, 'models')
    : { records: [], problems: [] };
  const [problem] = problems;
  if (problem)
    throw new M2Error('refused', `${MODELS_PATH}:${problem.line}: ${problem.message}`, {
      remedy: problem.remedy,
    });
  const own = records.map(entryOf);
  return new Map(
    [...own, ...BUILT_IN.filter(({ id }) => !own.some((each) => each.id === id))].map((entry) => [
      entry.id,
      entry,
    ]),
  );
}

function entryOf({ fields, line }: YamlRecord): ModelEntry {
  const text = (key: string) => String(fields.get(key) ?? '').trim() || undefined;
  const [id, family, provider] = ['id', 'family', 'provider'].map(text);
  const [input = Number.NaN, output = Number.NaN, tier] = ['input', 'output', 'tier'].map((key) =>
    text(key) ? Number(text(key)) : undefined,
  );
  const isPrice = (price: number) => price >= 0 && price < 1e6;
  const lacks = [
    !id && 'an id',
    !/^[a-z0-9][a-z0-9-]*$/.test(family ?? '') && 'a family in lower case',
    !provider && 'a provider',
    !(isPrice(input) && isPrice(output)) && 'the prices "input" and "output"',
    tier !== undefined && ![0, 1, 2, 3].includes(tier) && 'a tier from 0 to 3',
  ].filter((each) => each !== false);
  if (!id || !family || !provider || lacks.length > 0)
    throw new M2Error('refused', `${MODELS_PATH}:${line}: the model lacks ${listOf(lacks)}`, {
      remedy: 'See spec/agents.md.',
    });
  const [priced, terms, terms_read_by, terms_read_on] = [
    'priced',
    'terms',
    'terms_read_by',
    'terms_read_on',
  ].map(text);
  return { id, family, provider, tier, input, output, priced, terms, terms_read_by, terms_read_on };
}
