import { defineTool, type Role, type Run } from '@m2/agent-core';
import { M2Error } from '@m2/diagnostics';
import { writeMentions } from '@m2/ingest';
import { nameKey, namesUnder } from '@m2/inventory';
import { parseMsc, readTopicMap } from '@m2/msc';
import { type Mention, mentionFiles, mentionsFolder, readMentions, recordUri } from '@m2/records';
import { countOf, listOf, quote } from '@m2/text';
import { unmet } from './nodes.js';

const PROMPT = `You help to find what an inventory of mathematics still lacks. You are given one cell, which is a code of MSC2020 and a level of study, and the names that the inventory has there. List what someone who knows that subject at that level would expect, and does not find.

Go through the subject as a good course or survey would: its concepts, its named theorems and standard lemmas, its examples and counterexamples, its open problems. List an item only if the literature knows it, under the name that it has there. Do not coin names, list a known item under another name, or split one theorem into its cases. Your list is compared with other sources to estimate how much is missing, so padding spoils the estimate.

Give each item its other usual names, and one sentence of your own that states it with its hypotheses. Give a source only where you know the identifier exactly, such as wikidata:Q…, doi:… or arxiv:…. No source is better than a guessed one.

The run ends after the first turn that adds an item, so list everything in that turn. If the inventory lacks nothing that you know of, report that you are stuck: that is a useful answer.`;

const LEVELS = ['school', 'undergraduate', 'graduate', 'research'];
const KINDS = [
  'concept',
  'definition',
  'statement',
  'conjecture',
  'problem',
  'example',
  'counterexample',
  'object',
];
const MOST_SHOWN = 1500;
const NAME = { type: 'string', minLength: 1, maxLength: 200 } as const;
const NAMES = { type: 'array', maxItems: 10, items: NAME } as const;

interface Item {
  readonly kind: string;
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly statement: string;
  readonly prerequisites?: readonly string[];
  readonly sources?: readonly string[];
}

interface Cell {
  readonly code: string;
  readonly level: string;
  readonly source: string;
}

export const enumerate: Role = {
  name: 'enumerate',
  version: '0.1.0',
  summary: 'Lists the items of one subject and level that the inventory lacks',
  target: 'MSC/LEVEL',
  prompt: PROMPT,
  tools: ['list_items'],
  ladder: [0, 1, 2],
  start(run) {
    const cell = cellOf(run);
    const { code, level, source } = cell;
    const mentions = () =>
      Array.from(readMentions(run.root, mentionFiles(run.root, source)), ({ value }) => value);
    const earlier = mentions();
    // Another family's names stay hidden, since the overlap of two lists is what measures recall.
    const namesIn = (prefix: string) => [
      ...namesUnder(run.root, prefix).map(({ name }) => name),
      ...earlier.flatMap(({ msc, name }) =>
        name && msc?.some((each) => each.startsWith(prefix)) ? name : [],
      ),
    ];
    return {
      brief: `List what the inventory lacks under ${code}, at the level ${level}.`,
      material: {
        'The subject': readTopicMap(run.root).entries.get(code)?.label ?? '',
        'The names that it has': namesIn(code).slice(0, MOST_SHOWN).join('\n'),
      },
      nodes: [],
      tools: [listItems(run, cell, new Set(namesIn(code.slice(0, 2)).map(nameKey)))],
      forbids: ({ path }) =>
        path.startsWith(`${mentionsFolder(source)}/`) ? undefined : `it is no file of ${source}`,
      goal() {
        const count = mentions().length - earlier.length;
        return count > 0
          ? {
              holds: true,
              title: `List ${countOf(count, 'item')} of ${code}/${level}`,
              autoMerge: "a model's mentions, which found no row",
            }
          : unmet('No item has been added.');
      },
    };
  },
};

function cellOf({ job, model }: Run): Cell {
  const [, written = '', level = ''] = /^(\d\d[a-z-]\d\d)\/(\w+)$/i.exec(job.target) ?? [];
  const code = parseMsc(written);
  if (!code || !LEVELS.includes(level))
    throw new M2Error('invalid', `${quote(job.target)} is no cell`, {
      remedy: `Write a full MSC code and a level, as in 54D30/undergraduate. The levels are ${listOf(LEVELS)}.`,
    });
  if (!model) throw new M2Error('unavailable', 'enumerate needs a model');
  return { code, level, source: `model-${model.family.toLowerCase().replace(/[^a-z0-9]+/g, '-')}` };
}

function listItems(run: Run, { code, level, source }: Cell, known: Set<string>) {
  return defineTool<{ items: readonly Item[] }>({
    name: 'list_items',
    description:
      'Adds items to the list. One whose name or alias is known already is refused, and the rest are kept.',
    parameters: {
      items: {
        ...{
          type: 'array',
          required: true,
          minItems: 1,
          maxItems: 100,
          description: 'Prerequisites are names.',
        },
        items: {
          type: 'object',
          required: ['kind', 'name', 'statement'],
          additionalProperties: false,
          properties: {
            kind: { type: 'string', enum: KINDS },
            name: NAME,
            aliases: NAMES,
            statement: { type: 'string', minLength: 1, maxLength: 600 },
            prerequisites: NAMES,
            sources: { ...NAMES, items: { ...NAME, pattern: '^[a-z_]+:\\S+$' } },
          },
        },
      },
    },
    async run({ items }) {
      const [fresh, refused] = [[] as Mention[], [] as string[]];
      for (const { statement, sources, ...item } of items) {
        const keys = [item.name, ...(item.aliases ?? [])].map(nameKey);
        if (keys.some((key) => key === '' || known.has(key))) {
          refused.push(quote(item.name));
          continue;
        }
        for (const key of keys) known.add(key);
        const id = recordUri(
          source,
          `${code}/${encodeURIComponent(nameKey(item.name).replaceAll(' ', '-'))}`,
        );
        // Clustering joins by `ids`. A model's sources go under `cites`, which it does not read.
        const facts = { level, cites: sources, class: 'open', by: run.id };
        fresh.push({ id, source, ...item, text: statement, msc: [code], ...facts });
      }
      if (fresh.length > 0) await writeMentions(run.root, source, fresh, { isPartial: true });
      const rest = refused.length > 0 ? ` Refused, as known already: ${refused.join(', ')}.` : '';
      return `Added ${countOf(fresh.length, 'item')}.${rest}`;
    },
  });
}
