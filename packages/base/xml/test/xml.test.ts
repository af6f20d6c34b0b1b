import { expect, test } from 'vitest';
import { childrenNamed, parseXml, readElements, textOf } from '../src/index.js';

async function pages(...chunks) {
  const found = [];
  for await (const page of readElements(chunks, { path: 'a.xml', wanted: ['page'] })) found.push(page);
  return found;
}

test('a document reads the same however it is cut into chunks, and with any line ends', async () => {
  const text =
    '\ufeff<?xml version="1.0"?>\r\n<w>\r\n<x:page\r\n n="1"><t>é\r\n&lt;<![CDATA[&]]></t></x:page><page/></w>';
  const whole = await pages(Buffer.from(text));
  const bytes = await pages(...Array.from(Buffer.from(text), (byte) => Uint8Array.of(byte)));
  for (const found of [whole, bytes]) {
    expect(found.map((page) => [page.line, page.attributes.n, textOf(page, 't')])).toEqual([
      [3, '1', 'é\n<&'],
      [5, undefined, ''],
    ]);
  }
});

test('a path of names leads to all its elements', () => {
  const root = parseXml('<a><b><c>1</c><c>2</c></b><b><z:c>3</z:c></b></a>', 'a.xml');
  expect(childrenNamed(root, 'b', 'c').map((each) => textOf(each))).toEqual(['1', '2', '3']);
});

test.each([
  ['a.xml:2: the file is cut short: it ends inside <page>', '<w>\n<page>text'],
  ['declares an entity', '<!DOCTYPE w [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><w>&b;</w>'],
  ['declares an entity', '<!DOCTYPE w [<!ENTITY a SYSTEM "notes.txt">]><w>&a;</w>'],
  ['nested over 256', '<a>'.repeat(300)],
  ['a.xml:1: this is not well-formed', '<w><page></w>'],
  ['there is no element', ''],
  ['not UTF-8', Uint8Array.of(60, 119, 62, 0xff)],
])('refuses with "%s"', async (message, text) => {
  await expect(pages(text)).rejects.toThrow(message);
});
