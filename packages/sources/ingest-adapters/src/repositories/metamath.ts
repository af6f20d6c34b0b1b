import type { Snapshot } from '@m2/ingest';

/** An axiom (`$a`) or a theorem (`$p`) of a Metamath database. */
export interface Assertion {
  readonly label: string;
  readonly keyword: '$a' | '$p';
  readonly formula: string;
  /** The essential ones that are in scope. */
  readonly hypotheses: readonly string[];
  readonly comment: string;
  /** The innermost heading before it. */
  readonly section: string | undefined;
  readonly line: number;
}

const HEADING = /^(?:####|#\*#\*|=-=-|-\.-\.)\S*\n\s*(.+)\n(?:####|#\*#\*|=-=-|-\.-\.)/m;
const KEYWORD = /(?<!\S)\$[()[\]{}cvdfeap=.](?!\S)/g;

/** Streams them, and passes over proofs. Refuses a file that ends within a comment, a statement or a block. */
export function* assertionsIn(snapshot: Snapshot, path: string): Generator<Assertion> {
  const hypotheses: string[] = [];
  const blocks: { readonly line: number; readonly hypotheses: number }[] = [];
  let open: { readonly keyword: string; readonly label: string; readonly line: number } | undefined;
  let inComment: { readonly line: number; text: string } | undefined;
  let [line, words, comment, isProof] = [0, '', '', false];
  let section: string | undefined;

  for (const text of snapshot.lines(path)) {
    line++;
    let from = 0;
    const take = (piece: string) => {
      if (inComment) inComment.text += piece;
      else if (!isProof) words += piece;
    };
    for (const { 0: keyword, index } of text.includes('$') ? text.matchAll(KEYWORD) : []) {
      if (inComment && keyword !== '$)') continue;
      take(text.slice(from, index));
      from = index + 2;
      if (inComment) {
        const heading = HEADING.exec(inComment.text)?.[1];
        if (heading) section = heading.trim();
        if (!open && !/^\s*\$[jt]\s/.test(inComment.text)) comment = heading ? '' : inComment.text;
        inComment = undefined;
      } else if (keyword === '$(') inComment = { line, text: '' };
      else if (keyword === '$=' && open?.keyword === '$p') isProof = true;
      else if (open && keyword === (open.keyword === '$[' ? '$]' : '$.')) {
        const formula = words.trim().replace(/\s+/g, ' ');
        if (open.keyword === '$e') hypotheses.push(formula);
        if (open.keyword === '$[')
          snapshot.report(path, open.line, `the included file ${formula} is not read`);
        if (open.keyword === '$a' || open.keyword === '$p') {
          yield { ...open, keyword: open.keyword, formula, hypotheses: [...hypotheses], comment, section };
          comment = '';
        }
        [open, words, isProof] = [undefined, '', false];
      } else if (open)
        snapshot.refuse(path, open.line, `this ${open.keyword} statement has no $. at its end`);
      else if (keyword === '${') blocks.push({ line, hypotheses: hypotheses.length });
      else if (keyword === '$}')
        hypotheses.length = (
          blocks.pop() ?? snapshot.refuse(path, line, 'this $} closes no block')
        ).hypotheses;
      else if (/[)\]=.]/.test(keyword))
        snapshot.refuse(path, line, `this ${keyword} belongs to no statement`);
      else [open, words] = [{ keyword, label: words.trim(), line }, ''];
    }
    if (inComment || !isProof) take(`${text.slice(from)}\n`);
  }
  const unended = inComment ?? open ?? blocks.at(-1) ?? (words.trim() ? { line } : undefined);
  const what = inComment ? 'comment' : !open && blocks.length > 0 ? 'block' : 'statement';
  if (unended) snapshot.refuse(path, unended.line, `the file is cut short: this ${what} never ends`);
}
