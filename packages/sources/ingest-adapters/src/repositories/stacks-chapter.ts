import type { Snapshot } from '@m2/ingest';
import { plainTitle } from '../tex.js';

/** What a `\label` names. */
export interface Labelled {
  label: string | undefined;
  readonly type: string;
  readonly title: string | undefined;
  readonly line: number;
  /** The label of the section around it. */
  readonly section: string | undefined;
  /** A statement with its proofs, or the prose of a section between its statements. */
  readonly lines: string[];
}

const BLOCK = /^(?:lemma|proposition|theorem|definition|example|exercise|situation|remarks?)$/;
const MARK = /^\s*\\(begin|end|title|section|subsection|subsubsection)\*?\{(.*)$/;

/**
 * The project's style puts each `\begin`, heading and `\label` on its own line. Going by lines is several times
 * quicker than the LaTeX reader, which the size of the book calls for.
 */
export function labelledIn(snapshot: Snapshot, path: string): Labelled[] {
  const found: Labelled[] = [];
  const outside: string[] = [];
  let heading: Labelled | undefined;
  let block: Labelled | undefined;
  let section: string | undefined;
  let [lines, line, isVerbatim, isEnded] = [outside, 0, false, false];
  const start = (type: string, title?: string): Labelled => {
    const made = { label: undefined, type, title: title && plainTitle(title), line, section, lines: [] };
    found.push(made);
    return made;
  };

  for (const text of snapshot.lines(path)) {
    line++;
    const [, command, rest = ''] = (text.includes('\\') && MARK.exec(text)) || [];
    const name = rest.slice(0, rest.indexOf('}'));
    if (name === 'verbatim') isVerbatim = command === 'begin';
    if (isVerbatim || name === 'verbatim') continue;
    if (command === 'begin' && BLOCK.test(name)) {
      block = start(name, /^[^}]*\}\s*\[(.*)\]/.exec(rest)?.[1]);
      lines = block.lines;
    } else if (command === 'begin' && name === 'proof') {
      lines = block?.lines ?? lines;
      lines.push('');
    } else if (command === 'end' && (BLOCK.test(name) || name === 'proof')) {
      lines = heading?.lines ?? outside;
      lines.push('');
    } else if (command === 'end' && name === 'document') isEnded = true;
    else if (command && command !== 'begin' && command !== 'end') {
      if (command === 'section') section = undefined;
      heading = start(command === 'title' ? 'chapter' : command, rest.replace(/\}\s*$/, ''));
      [block, lines] = [undefined, heading.lines];
    } else lines.push(text);

    for (const [, label = ''] of text.includes('\\label{')
      ? text.replace(/(?<!\\)%.*/, '').matchAll(/\\label\{([^}]+)\}/g)
      : []) {
      const [, part] = /^(equation|item)-/.exec(label) ?? [];
      const owner = part ? start(part) : (block ?? heading);
      (owner && !owner.label ? owner : start(label.split('-')[0] ?? '')).label = label;
      if (owner?.type === 'section' && owner.label === label) section = label;
    }
  }
  if (!isEnded) snapshot.refuse(path, line, 'the file is cut short: it has no \\end{document}');
  return found;
}
