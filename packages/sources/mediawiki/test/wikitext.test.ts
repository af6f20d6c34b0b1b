import { expect, test } from 'vitest';
import { inlinesOf, normalTitle, parseWikitext, plainText, redirectOf } from '../src/index.js';

test.each([
  ['{{math|{{bracket|G : H}}}}', '$[G : H]$'],
  ['', ''],
  ["A '''[[Group (mathematics)|group]]''' has [[subgroup]]s.", 'A group has subgroups.'],
  ['{{math theorem|If <math>|G|={{2}}</math>.}}', 'If $|G|={{2}}$.'],
  [
    "{{math|1=''x''<sup>2</sup> = {1, 2} + sin {{sfrac|1|''n''}}}}",
    '$x^{2} = \\{1, 2\\} + \\sin \\frac{1}{n}$',
  ],
  ['{{tmath|1= {{!}}x{{!}} = 1 }}', '$|x| = 1$'],
  [':<math>5% \n+ b\\ </math>,', '$$5\\% + b$$,'],
  ['{{mvar|G}}<sub>{{mvar|ω}}</sub>{{mvar|α}} and x<sup>2</sup>', '$G_{ω} α$ and x^{2}'],
  ['<math display=block>5\\%</math>', '$$5\\%$$'],
  ["''f'''(x) and ''g''", "f'(x) and g"],
  ['a<x and y>b &minus; {{nowrap|c<z}} d>e', 'a<x and y>b − c<z d>e'],
  ['One<ref>{{cite web|title=T}}</ref>\n<!-- }} -->\ntwo.{{sfn|A|2000}}', 'One two.'],
  ['[[File:A.png|thumb|A [[b]]]]Seen [https://example.org here].[[Category:C]]', 'Seen here.'],
  ['<nowiki>[[a]]</nowiki> [[b {{c', '[[a]] [[b {{c'],
  ['== H == <!-- c -->\r\nText\r\n* a\r\n*# b', 'H\n\nText\n\n- a\n   1. b'],
  [
    '{| class="x"\n|+ Cap\n! a !! b\n|-\n| style="y" | <math>|1|</math> || [[c|d]]\n|}',
    'Cap\na | b\n$|1|$ | d',
  ],
  ['{{convert|5|km}} {{lang|de|Satz <math>|x|</math>}}{{currentyear}}{{constructor}}', '5 km Satz $|x|$'],
])('reads %j', (wikitext, text) => {
  expect(plainText(parseWikitext(wikitext))).toBe(text);
});

test('each node knows its place', () => {
  const source = 'a <!-- x -->{{T_one|k=[[b#C_d|e]]|<ref>{{u}}</ref>}}\n==H==';
  const blocks = parseWikitext(source);
  const nodes = [...inlinesOf(blocks), ...blocks].filter(
    ({ type }) => type !== 'text' && type !== 'paragraph',
  );
  expect(nodes.map(({ start, end }) => source.slice(start, end))).toEqual([
    '{{T_one|k=[[b#C_d|e]]|<ref>{{u}}</ref>}}',
    '[[b#C_d|e]]',
    '<ref>{{u}}</ref>',
    '{{u}}',
    '==H==',
  ]);
  expect(nodes.slice(0, 2)).toMatchObject([{ name: 't one' }, { title: 'B', anchor: 'C d' }]);
});

test('a table that never ends takes no heading along', () => {
  expect(parseWikitext('{|\n|a\n{{end}}\n==H==\nb').map(({ type }) => type)).toEqual([
    'table',
    'heading',
    'paragraph',
  ]);
});

test.each(['{{nowrap|', '{{sfrac|1|', '[[a|', '<math>', '<ref>', '{', '{|\n', '{{x|a\n*'])(
  'survives 20,000 of %j',
  (opening) => {
    expect(plainText(parseWikitext(`${opening.repeat(20_000)}x${'}}]]'.repeat(20_000)}\n\n==End==`))).toMatch(
      /End$/,
    );
  },
);

test('titles are read as a wiki stores them', () => {
  expect(normalTitle(' étale_ cohomology')).toBe('Étale cohomology');
  expect(redirectOf('#redirect:[[coset#Left_%C3%A9|x]]')).toEqual({ title: 'Coset', anchor: 'Left é' });
  expect(redirectOf('See #REDIRECT [[A]]')).toBeUndefined();
});
