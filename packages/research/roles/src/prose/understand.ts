import { defineTool, type Role, type Run } from '@m2/agent-core';
import { M2Error } from '@m2/diagnostics';
import { type ArxivItem, readArxivPaper } from '@m2/inventory';
import { readSourceRecords, sourcesWithRecords } from '@m2/records';
import { countOf, listOf, quote } from '@m2/text';
import { linesAt, textOfLines, VERSION } from './lines.js';
import { unmet } from './nodes.js';
import { recordTools } from './records.js';
import { PASSES, type Reading } from './understand-passes.js';

const PROMPT = `You index the items of one arXiv paper: its theorems, definitions, remarks and the like. You make one pass, and record a few facts of each item. You do not judge whether it is right, and you put none of the paper's sentences into a record.

# The pass classify

Go by what an item does, and not by its heading.

- statement: it asserts something as proved or known. A remark that makes a precise claim is one.
- definition: it fixes the meaning of a term or a symbol.
- example, counterexample: it gives a particular object; for a counterexample, in order to refute something.
- conjecture: it asserts something that the authors believe and do not prove.
- problem: it asks an open question. An exercise asks one whose answer is known.
- proof: it argues for another item.
- context: history, motivation, an outline, thanks.

The confidence is the chance that an expert would agree. Below 0.7 a person looks, which is right whenever two kinds fit.

# The pass concepts

Give one to three MSC2020 codes for the item itself, the closest first. Write one like 11Axx if you are unsure of the last digits. Give the concepts that it is about, and not all that it mentions. Each is {"wikidata": "Q…"} with an id that find_records has shown you, or else {"name": "its usual name"}. Never give an id from memory. Where the task allows it, list under "defines" the terms that a definition introduces, as its text spells them.

Record many items in one call.`;

const QUEUE = 'queues/classify-review.jsonl';
const SURE = 0.7;
const [PAGE, LONGEST_TEXT] = [15, 1400];

interface Line {
  readonly item: string;
  readonly run?: string;
  readonly confidence?: number;
}

export const understand: Role = {
  name: 'understand',
  version: '0.1.0',
  summary: 'Records the kinds, or the subjects and concepts, of the items of an arXiv paper',
  target: 'arxiv:ID/PASS',
  prompt: PROMPT,
  tools: ['read_items', 'record_items', 'find_records'],
  ladder: [0, 1],
  start(run) {
    const { name, pass, paper, items } = passOf(run);
    const path = `records/understand/arxiv/${name}/${paper.id.replace('/', '-')}.jsonl`;
    const ownLines = () => linesAt<Line>(run.root, path).filter((line) => line.run === run.id);
    const [queued, lines] = [
      linesAt<Line>(run.root, QUEUE),
      new Map(ownLines().map((line) => [line.item, line])),
    ];
    const setting = { paper, isOnWikidata: wikidataOf(run.root) };
    const readItems = defineTool<{ from: number }>({
      name: 'read_items',
      description: `Shows ${PAGE} items of the pass.`,
      parameters: {
        from: {
          type: 'integer',
          required: true,
          minimum: 1,
          maximum: items.length,
          description: 'The first, counting from 1.',
        },
      },
      run: ({ from }) => pageOf(items, from),
    });
    const recordItems = defineTool<{ items: readonly Reading[] }>({
      name: 'record_items',
      description:
        'Records what you found, in place of your earlier record of an item. If one is refused, none is kept.',
      parameters: {
        items: {
          ...{ type: 'array', required: true, minItems: 1, description: '"item" is the tag of an item.' },
          items: {
            ...{ type: 'object', additionalProperties: false, required: ['item', ...pass.required] },
            properties: { item: { type: 'string' }, ...pass.properties },
          },
        },
      },
      async run({ items: readings }) {
        const fresh = readings.map((reading) => {
          const item = items.find(({ tag }) => tag === reading.item);
          if (!item) throw new M2Error('not_found', `the pass has no item ${quote(reading.item)}`);
          const facts = pass.factsOf(reading, item, setting);
          return {
            version: VERSION,
            item: item.id,
            locator: item.locator,
            ...facts,
            by: run.agent,
            run: run.id,
          };
        });
        for (const line of fresh) lines.set(line.item, line);
        await run.write(path, textOfLines(items.flatMap(({ id }) => lines.get(id) ?? [])));
        return `${lines.size} of ${items.length} are recorded.`;
      },
    });
    const terms =
      name === 'concepts'
        ? ` Its licence ${paper.class === 'open' ? 'allows' : 'does not allow'} "defines".`
        : '';
    return {
      brief: `Make the pass ${name} over ${countOf(items.length, 'item')} of arXiv ${paper.id}. ${pass.brief}${terms}`,
      material: {
        'The paper': JSON.stringify({ title: paper.title, msc: paper.msc, licence: paper.licence }),
        'Its first items': pageOf(items, 1),
      },
      nodes: [],
      tools: [readItems, recordItems, ...recordTools(run)],
      async goal() {
        const recorded = new Map(ownLines().map((line) => [line.item, line]));
        const missing = items.filter(({ id }) => !recorded.has(id)).map(({ tag }) => tag);
        if (missing.length > 0)
          return unmet(`These items have no record yet: ${missing.slice(0, 50).join(', ')}.`);
        if (name === 'classify') {
          // What a model says of an item that it could not read is a guess, however sure it is.
          const doubted = items.flatMap(({ id, text }) =>
            text && (recorded.get(id)?.confidence ?? 0) >= SURE ? [] : (recorded.get(id) ?? []),
          );
          const queue = [...queued.filter(({ item }) => !recorded.has(item)), ...doubted];
          await run.write(QUEUE, queue.length + queued.length > 0 ? textOfLines(queue) : null);
        }
        return { holds: true, title: `Make the pass ${name} over arXiv ${paper.id}` };
      },
    };
  },
};

function passOf({ job }: Run) {
  const [, id = '', name = ''] = /^arxiv:(.+)\/(\w+)$/i.exec(job.target) ?? [];
  const pass = PASSES.get(name);
  if (!pass)
    throw new M2Error('invalid', `${quote(job.target)} is no pass over a paper`, {
      remedy: `Write it like arxiv:2401.00001/classify. The passes are ${listOf([...PASSES.keys()])}.`,
    });
  if (!job.constraints.arxiv)
    throw new M2Error('invalid', 'understand needs a checkout of the arXiv corpus', {
      remedy: 'Give --arxiv FOLDER.',
    });
  const paper = readArxivPaper(job.constraints.arxiv, id);
  const items = paper.items.filter(pass.covers);
  if (items.length > 0) return { name, pass, paper, items };
  const why = paper.class === 'record' ? ', since its licence lets no text be read' : '';
  throw new M2Error('refused', `arXiv ${paper.id} has no item for the pass ${name}${why}`);
}

function pageOf(items: readonly ArxivItem[], from: number): string {
  const page = items.slice(from - 1, from - 1 + PAGE).map(({ tag, kind, type, env, name, text }) => {
    const head = [kind, type ?? env, name].filter(Boolean).join(', ');
    return `${tag} (${head})\n${text?.slice(0, LONGEST_TEXT) ?? 'Its text cannot be shown.'}`;
  });
  return [...page, ...(from + PAGE <= items.length ? [`More follow from ${from + PAGE}.`] : [])].join('\n\n');
}

function wikidataOf(root: string): (id: string) => boolean | undefined {
  if (!sourcesWithRecords(root).includes('wikidata')) return () => undefined;
  let ids: Set<string> | undefined;
  return (id) => {
    ids ??= new Set(Array.from(readSourceRecords(root, 'wikidata'), ({ value }) => value.id));
    return ids.has(id);
  };
}
