const MARKS: Readonly<Record<string, string>> = {
  ...{
    "'": '\u0301',
    '`': '\u0300',
    '^': '\u0302',
    '"': '\u0308',
    '~': '\u0303',
    '=': '\u0304',
    '.': '\u0307',
  },
  ...{ H: '\u030b', c: '\u0327', v: '\u030c', u: '\u0306', k: '\u0328', r: '\u030a' },
};
const LETTERS: Readonly<Record<string, string>> = {
  ss: 'ß',
  ae: 'æ',
  oe: 'œ',
  o: 'ø',
  O: 'Ø',
  l: 'ł',
  L: 'Ł',
  aa: 'å',
  i: 'i',
};

/** A line of LaTeX as it is read, with its formulas left as they are. */
export function plainTitle(tex: string): string {
  const plain = (text: string) =>
    text
      .replace(/\\(ss|ae|oe|aa|[oOlLi])(?![a-zA-Z]) ?/g, (_, name: string) => LETTERS[name] ?? '')
      .replace(
        /\\(['`^"~=.]|[Hcvukr](?![a-zA-Z]))\s?\{?([a-zA-Z])/g,
        (_, mark: string, letter: string) => letter + MARKS[mark],
      )
      .replace(/\\(?:label|index|cite|[a-zA-Z]*ref)(?:\[[^\]]*\])?\{[^{}]*\}/g, '')
      .replace(/\\[a-zA-Z]+\*? ?|(?<!\\)[{}]/g, '')
      .replace(/~|\\[ ,;\\]/g, ' ')
      .replace(/\\(.)/g, '$1')
      .replace(/---?/g, (dash) => (dash.length > 2 ? '—' : '–'))
      .replace(/``|''/g, '"');
  return tex
    .split(/(\$[^$]*\$)/)
    .map((part, index) => (index % 2 === 1 ? part : plain(part)))
    .join('')
    .normalize('NFC');
}
