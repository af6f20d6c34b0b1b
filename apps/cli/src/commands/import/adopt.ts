import { join, relative } from 'node:path';
import { findingLines } from '@m2/command';
import { didYouMean, M2Error } from '@m2/diagnostics';
import { defineCommand } from '../../framework/command.js';
import { BY_FLAG, personOf } from '../prov/shared.js';

export const adopt = defineCommand({
  name: 'adopt',
  summary: 'Start a node from a record, with its source, crosswalk and attribution',
  details: 'The text is copied only where its licence allows. Otherwise write it in your own words.',
  args: { record: { description: 'SOURCE:ID, as m2 search shows it' } },
  flags: {
    kind: { type: 'string', value: 'KIND', description: "In place of the record's" },
    defines: {
      type: 'string',
      value: 'NODE',
      description: 'The concept of a definition. Without it, a concept is made',
    },
    proves: { type: 'string', value: 'NODE', description: 'The statement of a proof' },
    'no-text': { type: 'boolean', description: 'Leave the text out, whatever the licence' },
    by: BY_FLAG,
  },
  examples: [
    ['m2 adopt stacks:00DV --by github:LOGIN', 'A node that cites the tag, with no text'],
    ['m2 adopt planetmath:WilsonsTheorem --by github:LOGIN', 'One with the text and its credit'],
  ],
  async run({ record, kind, defines, proves, by, ...flags }, context) {
    const [{ adoptRecord }, { isKind, KINDS }] = await Promise.all([
      import('@m2/ingest'),
      import('@m2/node'),
    ]);
    if (kind !== undefined && !isKind(kind))
      throw new M2Error('invalid', `there is no kind "${kind}"`, {
        remedy: didYouMean(kind, KINDS) ?? `Choose from: ${KINDS.join(', ')}`,
      });
    const [root, author] = [await context.root(), { human: await personOf(by, context) }];
    const made = await adoptRecord(root, record, {
      author,
      kind,
      defines,
      proves,
      withoutText: flags['no-text'],
    });
    const advice = {
      copied: `Its text is under ${made.licence}, and is credited in sources. Read it, and run: m2 check`,
      withheld: `The licence ${made.licence} does not let its text be copied. Write it in your own words.`,
      none: 'It has no text yet: write it.',
    };
    return {
      json: made,
      text: [
        relative('.', join(root, made.path)),
        advice[made.text],
        ...findingLines(made.missing, context.style),
      ].join('\n'),
    };
  },
});
