import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { filesOf, folderWith } from '../../../../fixtures/folders.js';
import { nodeFile } from '../../../../fixtures/nodes.js';
import { NODE_V1, TWO_CHARACTER_SHARDS } from '../../../../fixtures/old-trees.js';
import { loadSchema, migrateNodeV2, migrateShard3, readNodeFile } from '../src/index.js';

describe('shard3', () => {
  test("moves what belongs to a node, follows a computation's code, and then moves nothing", async () => {
    const root = folderWith(TWO_CHARACTER_SHARDS);
    await migrateShard3(root);
    expect(filesOf(root)).toEqual({
      'nodes/AAA/AAAAAA.md': expect.stringContaining('"compute/AAA/AAAAAA/main.py"'),
      'nodes/BBB/BBBBBB.md': TWO_CHARACTER_SHARDS['nodes/BB/BBBBBB.md'],
      'prov/AAA/AAAAAA.jsonl': '{}\n',
      'reviews/AAA/AAAAAA.yaml': 'reviews: []\n',
      'reviews/samples/AAAAAA.yaml': 'a sample\n',
      'compute/AAA/AAAAAA/main.py': 'a\n',
      'compute/BBB/BBBBBB/lib/main.py': 'b\n',
    });
    expect(existsSync(join(root, 'nodes/AA'))).toBe(false);
    expect(await migrateShard3(root)).toEqual({ moved: [] });
  });

  test('moves nothing if a target is taken', async () => {
    const files = { ...TWO_CHARACTER_SHARDS, 'prov/AAA/AAAAAA.jsonl': 'other\n' };
    const root = folderWith(files);
    await expect(migrateShard3(root)).rejects.toMatchObject({ findings: [{ path: 'prov/AA/AAAAAA.jsonl' }] });
    expect(filesOf(root)).toEqual(files);
  });
});

describe('node.v2', () => {
  test('makes an exercise of an old one, with all of its text and its authors', async () => {
    const root = folderWith(NODE_V1);
    expect(await migrateNodeV2(root)).toEqual({ converted: ['nodes/EEE/EEEEEE.md'], schema_changed: true });
    const files = filesOf(root);
    expect(files['nodes/EEE/EEEEEE.md']).toBe(
      [
        '---\ntag: EEEEEE\nkind: exercise\nname: "Node EEEEEE"\nabout: [CCCCCC, FFFFFF]\ndifficulty: 2\nmath_group: B\ncheck: exact\n---',
        ...[
          '## Exercise',
          'Find $x$.',
          '## Hint',
          'Add.',
          '## Answer',
          '$2$',
          '## Solution',
          '#### Step one',
          'Done.',
        ],
        ...[
          '## Remarks',
          'A classic.',
          '### Origin',
          'Old.',
          '### Explanations',
          '### L1 agent',
          'Simple.\n',
        ],
      ].join('\n\n'),
    );
    const log = files['prov/EEE/EEEEEE.jsonl'];
    const authors = Object.fromEntries(
      log
        .trim()
        .split('\n')
        .map(JSON.parse)
        .map((line) => [line.field, line.human ?? line.agent]),
    );
    expect(log.startsWith(NODE_V1['prov/EEE/EEEEEE.jsonl'])).toBe(true);
    expect(authors).toMatchObject({
      'body.exercise': 'm2-agent/write@0.1.0',
      'body.hint': 'github:octocat',
      difficulty: 'github:octocat',
    });
    expect(files['registers/tags.reg']).toBe(
      '# tag commit kind\nEEEEEE abcdef0 exercise\nFFFFFF abcdef0 example\n',
    );
    expect(Object.keys(files).filter((path) => path.startsWith('schema/'))).toEqual(['schema/node.v2.json']);

    expect(await migrateNodeV2(root)).toEqual({ converted: [], schema_changed: false });
    expect(filesOf(root)).toEqual(files);
  });

  test('keeps a field that the tree added to its own schema', async () => {
    const old = JSON.parse(NODE_V1['schema/node.v1.json']);
    old.properties.colour = { $ref: '#/$defs/slug' };
    const root = folderWith({
      ...NODE_V1,
      ...nodeFile('CCCCCC', 'concept', { colour: 'red' }),
      'schema/node.v1.json': JSON.stringify(old),
    });
    await migrateNodeV2(root);
    expect(
      readNodeFile(root, { id: 'CCCCCC', path: 'nodes/CCC/CCCCCC.md' }, loadSchema(root)).findings,
    ).toEqual([]);
  });

  test.each([
    ['Difficulty: 2', 'Difficulty: hard', 'cannot be read'],
    ['Difficulty: 2', 'Difficulty: 9', 'difficulty cannot be 9'],
    ['illustrates: ["FFFFFF"]', 'not_instance_of: [{target: CCCCCC}]', 'cannot have "not_instance_of"'],
  ])('writes nothing if %s is %s', async (old, fresh, message) => {
    const files = { ...NODE_V1, 'nodes/EEE/EEEEEE.md': NODE_V1['nodes/EEE/EEEEEE.md'].replace(old, fresh) };
    const root = folderWith(files);
    await expect(migrateNodeV2(root)).rejects.toMatchObject({
      findings: [{ message: expect.stringContaining(message) }],
    });
    expect(filesOf(root)).toEqual(files);
  });
});
