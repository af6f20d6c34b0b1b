const FORMULA = /\$\$?([^$]{1,400})\$|\\\[([^$]{1,400}?)\\\]/g;
const FRACTION = /\\[dt]?frac\s*(\{[^{}]*\}|\w)/g;
const TOKEN = /\\[A-Za-z]+|\d+|[A-Za-z]|[-+^!=/<>|)]/g;
const LAYOUT = /^\\(?:left|right|displaystyle|q?quad|[bB]igg?[lr]?|cdot|math..|text|operatorname)$/;
const LENGTH = 3;
const SHAPE = /^0x/;

/** Terms for each run of three signs in a text's formulas, with all letters alike, so that `x^2+y^2` finds `a^2+b^2`. */
export function shapesOf(text: string): string[] {
  return Array.from(text.matchAll(FORMULA)).flatMap(([, inline, display]) => {
    const tokens = ((inline ?? display ?? '').replace(FRACTION, '$1/').match(TOKEN) ?? [])
      .filter((token) => !LAYOUT.test(token))
      .map((token) => (/^[A-Za-z]$/.test(token) ? 'x' : token.replace(/^\\([lg]e)q$/, '\\$1')));
    // In hexadecimal, since the index splits terms at signs.
    return tokens
      .slice(LENGTH - 1)
      .map((_, at) => `0x${Buffer.from(tokens.slice(at, at + LENGTH).join(' ')).toString('hex')}`);
  });
}

/** Runs overlap, so each says less than a word does. */
export function weightOf(term: string): number {
  return SHAPE.test(term) ? 0.5 : 1;
}
