const N = '[1-9]\\d*';
const TITLE = ['[^#<>[\\]{}|]+', 'the title of a page, with none of # < > [ ] { } |'] as const;
const NUMBER = [N, 'a number'] as const;
const TAG = ['[0-9A-Z]{4}', 'a tag such as 00DV'] as const;
const ITEM = [`Q${N}`, 'an item such as Q505798'] as const;

const SYNTAX: Readonly<Record<string, readonly [pattern: string, words: string]>> = {
  wikidata: ITEM,
  mardi: ITEM,
  oeis: ['A\\d{6}', 'a number such as A000040'],
  stacks: TAG,
  kerodon: TAG,
  erdos: NUMBER,
  mathoverflow: NUMBER,
  mathse: NUMBER,
  house_of_graphs: NUMBER,
  mr: [`(?:MR)?${N}`, 'a number, with or without MR'],
  zbmath: [
    `${N}|\\d{4}\\.\\d{5}|[a-z-]+(?:\\.[a-z-]+)+(?:\\.\\d+)?|\\d\\d(?:-XX|-\\d\\d|[A-Z]xx|[A-Z]\\d\\d)`,
    "a document's number, an author's id or an MSC code",
  ],
  arxiv: [
    `(?:\\d{4}\\.\\d{4,5}|[a-z-]+(?:\\.[A-Z]{2})?/\\d{7})(?:v${N})?(?:#[\\w.:-]+)?`,
    'an id such as 2401.00001',
  ],
  lmfdb: ['[A-Z][A-Za-z0-9]*(?:/[A-Za-z0-9][\\w.+-]*)+', 'a path such as EllipticCurve/Q/11.a2'],
  pibase: ['[SPT]\\d{6}', 'an id such as S000001'],
  findstat: ['St\\d{6}|Mp\\d{5}', 'an id such as St000001'],
  palomar: ['PALOMAR-\\d{4}-\\d\\d-\\d\\d-\\d{6}', 'an id such as PALOMAR-2026-10-01-000001'],
  planetmath: ['[A-Za-z0-9]+', 'a canonical name, of letters and digits'],
  nlab: TITLE,
  wikipedia: TITLE,
  proofwiki: TITLE,
};

/** What an id of this system looks like, if `id` is not one. */
export function wantedIdForm(system: string, id: string): string | undefined {
  if (/^$|^\s|\s$|\p{Cc}/u.test(id)) return 'a text with no space at its ends';
  const [pattern, words] = (Object.hasOwn(SYNTAX, system) && SYNTAX[system]) || [];
  return pattern && !new RegExp(`^(?:${pattern})$`).test(id) ? words : undefined;
}
