import { expect, it } from 'vitest';
import { folderWith } from '../../../../fixtures/folders.js';
import { mscCodesIn, mscLineage, parseMsc, readTopicMap } from '../src/index.js';

const mapOf = (text) => readTopicMap(folderWith({ 'topics/msc2020.yaml': text }));

it('reads codes as people write them', () => {
  expect(['11', ' 11-xx', '11a', '11AXX', '11a41', '11-02', '11xxx'].map(parseMsc)).toEqual([
    '11-XX',
    '11-XX',
    '11Axx',
    '11Axx',
    '11A41',
    '11-02',
    '11-XX',
  ]);
  expect(['', '1', '11A4', '111', '11-A'].filter(parseMsc)).toEqual([]);
  expect([mscLineage('11A41'), mscLineage('11-02')]).toEqual([
    ['11A41', '11Axx', '11-XX'],
    ['11-02', '11-XX'],
  ]);
  expect(mscCodesIn('11A41 (Primary), 20Dxx; 2020, 12 pages')).toEqual(['11A41', '20Dxx']);
});

it('counts a code for those above it, and an unknown one only for those', () => {
  const bare = readTopicMap(folderWith());
  expect(bare.entries.size).toBe(63);
  expect([...bare.countsFor(['11A41', '11A05', '02A01'])]).toEqual(['11A41', '11Axx', '11-XX', '11A05']);
  const map = mapOf('"11Axx": {label: first steps, topic: AAAAAA}\n');
  expect([...map.countsFor(['11A41', '11Z99'])]).toEqual(['11Axx', '11-XX']);
  expect(map.entries.get('11Axx')).toEqual({ label: 'first steps', topic: 'AAAAAA' });
});

it.each([
  ['11: {label: a}\nprimes: {label: b}\n', ':2: "primes" is not an MSC code'],
  ['11: {label: a}\n11-XX: {label: b}\n', ':2: 11-XX is here twice'],
  ['11: numbers\n', ':1: 11-XX has no label'],
])('refuses the map %j', (text, message) => {
  expect(() => mapOf(text)).toThrow(message);
});
