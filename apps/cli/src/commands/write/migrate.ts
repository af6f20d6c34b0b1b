import { countOf } from '@m2/text';
import { defineCommand } from '../../framework/command.js';

const REPEATABLE = 'It is safe to interrupt and to repeat.';

export const migrateShard3 = defineCommand({
  name: 'migrate shard3',
  summary: "Move each node's files to the folder of its tag's first three characters",
  details: `Covers nodes/, prov/, reviews/ and compute/. ${REPEATABLE}`,
  examples: [['m2 migrate shard3', 'Move a tree that has shards of two characters']],
  async run(_input, context) {
    const tree = await import('@m2/tree');
    const result = await tree.migrateShard3(await context.root(), {
      onProgress: (done, total) => context.progress('Moving', done, total),
    });
    const lines = result.moved.map(({ from, to }) => `${from} → ${to}`);
    return { json: result, text: [...lines, `${lines.length} moved`].join('\n') };
  },
});

export const migrateNodeV2 = defineCommand({
  name: 'migrate node.v2',
  summary: 'Move a tree to the schema node.v2, in which exercises are a kind',
  details: `Tags and authorship stay. ${REPEATABLE}`,
  examples: [['m2 migrate node.v2', 'Convert the exercises, and replace schema/node.v1.json']],
  async run(_input, context) {
    const tree = await import('@m2/tree');
    const result = await tree.migrateNodeV2(await context.root(), {
      onProgress: (done, total) => context.progress('Reading', done, total),
    });
    const schema = result.schema_changed
      ? 'the schema is now schema/node.v2.json'
      : 'the schema was node.v2 already';
    const total = `${countOf(result.converted.length, 'exercise')} converted; ${schema}`;
    return { json: result, text: [...result.converted, total].join('\n') };
  },
});
