import type { Fields } from '@m2/node';
import { foldText } from '@m2/text';

const SURNAME = String.raw`\p{Lu}[\p{L}]+`;
const SURNAMES = `${SURNAME}(?:(?:[-–]|,? and |, )${SURNAME})*`;
const RESULT = '(?:[Tt]heorem|[Ll]emma|[Ii]nequality|[Cc]onjecture|[Pp]rinciple|[Cc]riterion)';
/** "Wilson's theorem", "the Gauss–Lucas theorem", "the theorem of Green and Tao". */
const NAMED = new RegExp(
  String.raw`(${SURNAME}(?:[-–]${SURNAME})*)['’]s? (?:\p{Ll}+ ){0,2}${RESULT}|\b[Tt]he (${SURNAMES}) (?:\p{Ll}+ ){0,2}${RESULT}|${RESULT} of (${SURNAMES})`,
  'gu',
);

/** The results that a body names for people, of whom no node's name and none of its own sources tell. A linked name is known. */
export function unknownTheorems(
  body: string,
  { sources = [], history }: Fields,
  nodeNames: Iterable<string>,
): { name: string; offset: number }[] {
  const prose = body.replace(/\[\[[^\]]*\]\]|\$[^$]*\$|`[^`]*`/g, (part) => ' '.repeat(part.length));
  const found = [...prose.matchAll(NAMED)];
  if (found.length === 0) return [];
  const known = [...nodeNames, ...[...sources, history].map((each) => JSON.stringify(each ?? ''))].map(
    foldText,
  );
  return found.flatMap(({ 0: name, 1: owner, 2: before, 3: after, index: offset }) => {
    const people = foldText(owner ?? before ?? after ?? '').split(/[-–]|,? and |, /);
    return known.some((text) => people.every((person) => text.includes(person))) ? [] : { name, offset };
  });
}
