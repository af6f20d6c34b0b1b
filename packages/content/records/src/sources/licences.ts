export const ACCESS_CLASSES = ['open', 'share-alike-nc', 'verbatim', 'gfdl', 'record'] as const;

/** What may be done with a source's text. Only `open` lets it be stored. */
export type AccessClass = (typeof ACCESS_CLASSES)[number];

const CLASSES: readonly (readonly [RegExp, AccessClass])[] = [
  [
    /^(?:CC0-1\.0|CC-BY(?:-SA)?-\d\.\d(?:-[A-Z]{2,3})?|CC-PDDC|CC-PDM-1\.0|LicenseRef-public-domain)$/i,
    'open',
  ],
  [/^(?:Apache-2\.0|MIT(?:-0)?|0BSD|BSD-[23]-Clause|ISC|Unlicense)$/i, 'open'],
  [/^CC-BY-NC(?:-SA)?-\d\.\d$/i, 'share-alike-nc'],
  [/^CC-BY(?:-NC)?-ND-\d\.\d$/i, 'verbatim'],
  [/^GFDL-/i, 'gfdl'],
];

/** The options of an SPDX expression. One that has no `OR` is its own only option. */
export function licenceOptions(expression: string): string[] {
  // A bracket that holds less than the whole cannot be split on, and then falls in the strictest class.
  const whole = expression.trim().replace(/^\(([^()]*)\)$/, '$1');
  return whole.includes('(') ? [whole] : whole.split(/\s+OR\s+/);
}

/** Of several licences the strictest counts, and one that is not known is `record`. Elect an option first. */
export function classOfLicence(expression: string): AccessClass {
  const classes = licenceOptions(expression)
    .flatMap((option) => option.split(/\s+AND\s+/))
    .map((licence) => CLASSES.find(([pattern]) => pattern.test(licence))?.[1] ?? 'record');
  return strictest(classes);
}

export function strictest(classes: readonly string[]): AccessClass {
  const isKnown = classes.every((each) => ACCESS_CLASSES.some((known) => known === each));
  return (isKnown && ACCESS_CLASSES.findLast((known) => classes.includes(known))) || 'record';
}

export function isShareAlike(expression: string): boolean {
  return /\bCC-BY(?:-NC)?-SA-/i.test(expression);
}
