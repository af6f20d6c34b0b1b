const OPERATORS = /(?<![\\\p{L}])(sin|cos|tan|log|ln|exp|gcd|det|dim|ker|deg|lim|max|min|sup|inf)(?!\p{L})/gu;

/** Text in which `^{…}` and `_{…}` are markup already, and any part between dollars is TeX. */
export function toTex(text: string): string {
  const scripts: boolean[] = [];
  const escaped = text.replace(/\$([^$]+)\$|[\^_]\{|[{}%#&\\$^_]/g, (found, tex) => {
    if (tex) return tex;
    if (found.endsWith('{')) return scripts.push(found.length === 2) && found.length === 2 ? found : '\\{';
    if (found === '}') return scripts.pop() ? '}' : '\\}';
    return { '\\': '\\setminus ', '^': '\\hat{}', $: '\\text{\\textdollar}' }[found] ?? `\\${found}`;
  });
  return (
    escaped.replace(OPERATORS, '\\$1 ').replace(/\s+/g, ' ') + '}'.repeat(scripts.filter(Boolean).length)
  );
}

const isFormula = (piece = '') => /^\$[^$]+\$$/.test(piece);

/** Joins the texts of nodes. Formulas that touch become one, since `$a$$b$` would open a display. */
export function joinPieces(pieces: readonly string[]): string {
  const joined: string[] = [];
  let script = -1;
  for (let piece of pieces) {
    if (piece === '^{' || piece === '_{') script = joined.length;
    else if (piece === '}' && script >= 0) {
      piece = `${joined.splice(script).join('')}}`;
      if (piece.includes('$') || isFormula(joined.at(-1))) piece = `$${toTex(piece)}$`;
      script = -1;
    }
    const last = joined.at(-1);
    if (last && isFormula(piece) && isFormula(last))
      joined[joined.length - 1] = last.slice(0, -1) + (/^\$[_^]/.test(piece) ? '' : ' ') + piece.slice(1);
    else if (last?.endsWith('$') && piece.startsWith('$')) joined.push(` ${piece}`);
    else if (piece) joined.push(piece);
  }
  return joined.join('');
}
