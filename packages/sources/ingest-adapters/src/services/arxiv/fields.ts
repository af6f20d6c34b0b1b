// What arXiv's papers and their results have in common.
import { onGitHub } from '../../github.js';

export const CORPUS = onGitHub('tamnd/arxiv', 'main');
export const HOME = 'https://arxiv.org';
export const LICENCES_AT = 'https://info.arxiv.org/help/license/index.html';
export const PAPER_ID = /^(?:\d{4}\.\d{4,5}|[a-z-]+(?:\.[A-Z]{2})?\/\d{7})$/;

/** The last four are archives that became parts of `math`. */
export function isMathematics(categories: readonly string[]): boolean {
  return categories.some((each) => /^(?:math(?:\.[A-Z]{2}|-ph)?|alg-geom|dg-ga|funct-an|q-alg)$/.test(each));
}

/** Authors write this field freely, as in `11A05 (Primary), 11a41; 05Cxx`. */
export function mscCodesIn(text: string): string[] {
  const found = text.matchAll(/\b(\d\d)(?:([A-Z])(\d\d|xx)|-(\d\d|XX))\b/gi);
  return Array.from(found, ([, area, letter, rest = '', general = '']) =>
    letter ? `${area}${letter.toUpperCase()}${rest.toLowerCase()}` : `${area}-${general.toUpperCase()}`,
  );
}

/** From the address of a licence, or a short name such as `cc-by`. Any other is arXiv's own, which allows no reuse. */
export function spdxOf(licence: string): string {
  if (/^cc0|creativecommons\.org\/publicdomain\/zero\//i.test(licence)) return 'CC0-1.0';
  if (/creativecommons\.org\/licenses\/publicdomain/.test(licence)) return 'CC-PDDC';
  const [, terms, version = '4.0'] =
    /(?:^cc-|creativecommons\.org\/licenses\/)(by(?:-nc)?(?:-sa|-nd)?)(?:[/-](\d\.\d))?\/?$/i.exec(licence) ??
    [];
  if (terms) return `CC-${terms.toUpperCase()}-${version}`;
  return /^arxiv-|nonexclusive-distrib/.test(licence) ? 'LicenseRef-arxiv-1.0' : 'NOASSERTION';
}
