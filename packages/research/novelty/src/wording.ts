const THING =
  'result|theorem|lemma|conjecture|counterexample|example|bound|record|proof|discovery|identity|formula|observation|finding';
const CLAIMS = new RegExp(
  [
    `\\b(?:new|novel|original|unpublished)(?: [\\w-]+){0,2} (?:${THING})(?:e?s)?\\b`,
    '\\b(?:is|are|seems?|appears?)(?: to be)?(?: \\w+ly)? (?:new|novel)\\b',
    '\\bfor the first time\\b',
    `\\bfirst (?:known|such|ever) (?:${THING})`,
    '\\b(?:previously|hitherto|so far) (?:unknown|unnoticed|undiscovered|unpublished)\\b',
    '\\b(?:not|never)(?: been)? (?:previously known|known before|published before|observed before)\\b',
    '\\bnewly (?:discovered|found)\\b',
  ].join('|'),
  'i',
);

/** The words by which a text claims novelty, if it does. No search can show that. */
export function callsItselfNew(text: string): string | undefined {
  return CLAIMS.exec(text.replace(/[*_]/g, '').replace(/\s+/g, ' '))?.[0];
}
