import { expect, onTestFinished, test } from 'vitest';
import { folderWith, writeFiles } from '../../../../fixtures/folders.js';
import { recordFiles } from '../../../../fixtures/records.js';
import { openRecordSearch } from '../src/index.js';

function searchOf() {
  const root = folderWith(
    recordFiles({
      stacks: [
        { id: '00DV', title: "Nakayama's lemma", class: 'gfdl', text: 'withheld radical', msc: ['13C05'] },
      ],
      wikidata: [
        {
          id: 'Q1',
          kind: 'concept',
          title: 'Étale cover',
          ids: { nlab: ['etale cover'], oeis: ['A000040'] },
        },
        {
          id: 'Q2',
          title: 'A result',
          text: 'A consequence of the lemma of Nakayama, for local rings.',
          ids: { lean: ['Ring.local_iff'] },
        },
      ],
      erdosproblems: [{ id: '17', kind: 'problem' }],
    }),
  );
  const search = openRecordSearch(root, { cacheDir: folderWith() });
  onTestFinished(search.close);
  return {
    root,
    search,
    ids: async (text, rest = {}) => (await search.find({ text, ...rest })).hits.map(({ id }) => id),
  };
}

test('words find records of all sources, a title before a text, and filters narrow them', async () => {
  const { ids } = searchOf();
  expect(await ids('nakayama lemma')).toEqual(['stacks:00DV', 'wikidata:Q2']);
  expect(await ids('etale')).toEqual(['wikidata:Q1']);
  expect(await ids('nakayama "OR', { sources: ['wikidata'] })).toEqual(['wikidata:Q2']);
  expect(await ids('nakayama', { msc: '13' })).toEqual(['stacks:00DV']);
  expect(await ids('nakayama etale', { kinds: ['concept'] })).toEqual(['wikidata:Q1']);
  expect(await ids('nakayama', { limit: 1, offset: 1 })).toEqual(['wikidata:Q2']);
  await expect(ids('a', { sources: ['stack'] })).rejects.toMatchObject({ remedy: 'Did you mean "stacks"?' });
});

test('text of a closed class is never searched, even if a file holds some', async () => {
  expect(await searchOf().ids('radical')).toEqual([]);
});

test.each([
  ['stacks:00DV', 'stacks:00DV'],
  ['https://stacks.math.columbia.edu/tag/00DV', 'stacks:00DV'],
  ['m2://rec/wikidata/Q2', 'wikidata:Q2'],
  ['m2://ext/erdos/17', 'erdosproblems:17'],
  ['A000040', 'wikidata:Q1'],
  ['nlab:etale cover', 'wikidata:Q1'],
  ['Ring.local_iff', 'wikidata:Q2'],
])('%s names its record', async (text, id) => {
  expect((await searchOf().search.identify(text)).map((hit) => hit.id)).toEqual([id]);
});

test('an open search follows a new import', async () => {
  const { root, ids } = searchOf();
  expect(await ids('flat')).toEqual([]);
  writeFiles(root, recordFiles({ stacks: [{ id: '00HB', title: 'Flat modules' }] }));
  expect(await ids('flat')).toEqual(['stacks:00HB']);
});
