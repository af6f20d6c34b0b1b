import type { Snapshot } from '@m2/ingest';
import { type Command, type Content, type Environment, type LatexDocument, placeOf } from '@m2/latex';
import { plainTitle } from '../../tex.js';
import { latexOf } from '../latex/write.js';
import { kindOfType, type Passage } from './passages.js';

const HEADING = /^(?:chapter|section|subsection)$/;
const REFERENCE = /^(?:[cCvV]|eq|[aA]uto|name|labelc)?ref$/;
/** They follow an exercise's question, and are no part of it. */
const ANSWER = /^(?:hint|sol|solution|answer)$/;
/** What the reader says of a file that is missing, or that ends too soon. */
const LOSS = /no such file|is never ended|includes itself/;

/** Reports a chapter that is missing or cut short, and leaves out the passage in which it ends. */
export function passagesOfLatex(snapshot: Snapshot, { body, findings }: LatexDocument): Passage[] {
  const losses = findings.filter(({ message }) => LOSS.test(message));
  for (const { path, line, message } of losses) {
    if (/^\\begin\{document\}/.test(message))
      snapshot.refuse(path, line, `the file is cut short: ${message}`);
    snapshot.report(path, line, message);
  }
  const passages: Passage[] = [];
  let section: string | undefined;
  /** Returns the last statement, if a proof that comes next would be of it. */
  const walk = (content: readonly Content[], before: Passage | undefined): Passage | undefined => {
    let last = before;
    for (const node of content) {
      if (node.type === 'command' && HEADING.test(node.name)) [section, last] = [titleOf(node), undefined];
      else if (node.type === 'group') last = walk(node.content, last);
      else if (node.type === 'environment') {
        const passage = passageOf(node, section, last);
        const isCut = losses.some(({ path, line }) => path === passage?.path && line === passage.line);
        if (passage && !isCut) passages.push(passage);
        // A proof within a statement is of that statement, and one within a proof is of a claim there.
        const inner = walk(node.content, passage ? (passage.kind === 'proof' ? undefined : passage) : last);
        if (!passage) last = inner;
        else if (passage.kind !== 'proof') last = passage.kind === 'statement' ? passage : undefined;
      }
    }
    return last;
  };
  walk(body, undefined);
  return passages;
}

function titleOf({ args: [title] }: Command | Environment): string | undefined {
  return title && plainTitle(latexOf(title));
}

function passageOf(
  node: Environment,
  section: string | undefined,
  last: Passage | undefined,
): Passage | undefined {
  const type = node.name === 'proof' ? 'proof' : node.theorem?.caption.toLowerCase().trim();
  const kind = type && kindOfType(type);
  if (!kind) return undefined;
  const content = node.content.filter(
    (each) =>
      each.type !== 'environment' ||
      !(ANSWER.test(each.name) || (each.name === 'proof' && kind === 'statement')),
  );
  const [label] = namesIn(
    content.filter(({ type }) => type === 'command'),
    /^label$/,
  );
  const { path, line } = placeOf(node);
  const [named] = namesIn(node.args[0] ?? [], REFERENCE);
  return {
    ...{ path, line, type, kind, label, section },
    innerLabels: namesIn(content, /^label$/),
    title: named && kind === 'proof' ? undefined : titleOf(node),
    text: latexOf(content),
    cites: namesIn(content, REFERENCE),
    proves: kind === 'proof' ? (named ?? last) : undefined,
  };
}

/** The labels that commands of these names give, at any depth. */
function namesIn(content: readonly Content[], commands: RegExp): string[] {
  return content.flatMap((node): string[] => {
    if (node.type === 'group' || node.type === 'environment') return namesIn(node.content, commands);
    if (node.type === 'formula')
      return namesIn(
        node.rows.flatMap(({ parts }) => parts.filter((part) => typeof part !== 'string')),
        commands,
      );
    if (node.type !== 'command') return [];
    if (!commands.test(node.name))
      return namesIn(
        node.args.flatMap((arg) => arg ?? []),
        commands,
      );
    const names = node.words.at(-1) ?? '';
    return (/cref$/i.test(node.name) ? names.split(/\s*,\s*/) : [names]).filter(Boolean);
  });
}
