import { columns, type Style } from '@m2/command';
import type { BindingPacket, Packet } from '@m2/review';
import { listOf } from '@m2/text';
import { oneLine, paragraphs, section } from '../derive/layout.js';

const NARROWEST_FOR_TWO = 80;
const WIDEST = 140;

export function packetText(packet: Packet, style: Style, width: number): string {
  const { tag, kind, name, obstacle, bindings } = packet;
  return paragraphs(
    `${style.bold(oneLine(name))}\n${kind} ${tag}`,
    obstacle && style.yellow(`It cannot be reviewed now: ${obstacle.message}. ${obstacle.remedy}`),
    ...bindings.map((binding) => bindingText(packet, binding, style, Math.min(width, WIDEST))),
  );
}

function bindingText(
  { text, conventions }: Packet,
  binding: BindingPacket,
  style: Style,
  width: number,
): string {
  const { checked, lean, constants, battery, autoform, reviews } = binding;
  if (!lean) return `${style.bold(checked)} has no Lean statement to show: ${binding.absence}.`;
  const indented = (lines: string) => lines.replace(/^(?=.)/gm, '  ');
  const block = (heading: string, lines = '') =>
    lines && `${style.bold(heading)}\n${indented(wrapped(lines, width - 2).join('\n'))}`;
  const words = text.replace(/\[\[((?:(?!\[\[)[^\n])*?)\|[\w~-]+\]\]/g, '$1');
  const formal = `${lean.kind} ${checked} :\n${indented(lean.statement)}${lean.value ? ` :=\n${indented(lean.value)}` : ''}`;
  const known = constants.filter(({ type, nodes }) => type || nodes.length > 0);
  const others = constants.filter((constant) => !known.includes(constant)).map(({ name }) => name);
  return paragraphs(
    width < NARROWEST_FOR_TWO
      ? paragraphs(block('In words', words), block('In Lean', formal))
      : sideBySide(words, formal, style, width),
    block(
      'Conventions of the node',
      conventions.map(({ convention, option }) => `${convention}: ${option}`).join('\n'),
    ),
    block(
      "The tree's own definitions under it: your review covers these too",
      lean.definitions
        .filter(({ decl }) => decl !== checked)
        .map((each) => each.text)
        .join('\n'),
    ),
    block('Without notation', binding.explicit_statement),
    block(
      'Constants',
      [
        ...known.flatMap(({ name, type, nodes }) => [
          [name, type && oneLine(type)].filter(Boolean).join(' : '),
          ...nodes.map((node) => `  bound to ${oneLine(node.name)} (${node.tag}, ${node.fidelity})`),
        ]),
        ...(others.length > 0 ? [`From the library: ${others.join(', ')}`] : []),
      ].join('\n'),
    ),
    section('Binding', factRows(binding), style),
    battery
      ? section(
          'Machine checks',
          battery.checks.map((check) => [
            check.name,
            check.result,
            oneLine([check.class, check.detail].filter(Boolean).join(': ')),
          ]),
          style,
        )
      : block('Machine checks', 'The battery has not run on this statement.'),
    autoform &&
      block(
        'Candidates, as the runs report them',
        [
          ...autoform.agreeing.map((model) => `${oneLine(model)} stated this`),
          ...autoform.dissent.map(
            ({ model, statement }) =>
              `${oneLine(model)} dissents:\n${indented(statement.split('\n').map(oneLine).join('\n'))}`,
          ),
          ...autoform.failures.map(oneLine),
        ].join('\n'),
      ),
    reviews
      ? section(
          'Reviews',
          reviews.map((review) => [
            review.id,
            review.reviewer,
            review.date,
            review.verdict,
            review.state.replaceAll('_', ' '),
            oneLine([review.class, ...(review.conventions ?? []), review.notes].filter(Boolean).join('; ')),
          ]),
          style,
        ) || block('Reviews', 'None yet.')
      : block('Reviews', 'Left out, for a blind review.'),
  );
}

function factRows({
  decl,
  adapter,
  match,
  proof_state,
  kernels,
  axioms,
  hypotheses = [],
  lean,
  fidelity,
}: BindingPacket): string[][] {
  return [
    ['Match', adapter ? `${match}, through an adapter of ${decl}` : match],
    ['Written in', lean?.path ? [lean.path, lean.line].filter(Boolean).join(':') : (lean?.module ?? '')],
    [
      'Proof',
      `${proof_state.replaceAll('_', ' ')}${kernels.length > 0 ? ` (kernels: ${listOf(kernels)})` : ''}`,
    ],
    ['Axioms', axioms.join(', ') || 'none'],
    ['Assumes', hypotheses.map(({ axiom, tag }) => `${axiom} (${tag})`).join(', ')],
    ['Fidelity', fidelity ?? ''],
  ].filter(([, value]) => value);
}

function sideBySide(words: string, formal: string, style: Style, width: number): string {
  const half = Math.floor((width - 5) / 2);
  const [left, right] = [
    [style.bold('In words'), ...wrapped(words, half)],
    [style.bold('In Lean'), ...wrapped(formal, half)],
  ];
  const length = Math.max(left.length, right.length);
  return columns(Array.from({ length }, (_, row) => [left[row] ?? '', style.dim('│'), right[row] ?? '']));
}

/** Breaks at spaces. What is carried over keeps the indent of its line, and a little more if it had one. */
function wrapped(text: string, width: number): string[] {
  return text.split('\n').flatMap((line) => {
    const indent = ' '.repeat(Math.min(line.length - line.trimStart().length, width >> 1));
    const rows: string[] = [];
    for (const word of line.trim().split(/\s+/)) {
      const last = rows.at(-1);
      if (last === undefined) rows.push(indent + word);
      else if (last.length + word.length < width) rows[rows.length - 1] = `${last} ${word}`;
      else rows.push(`${indent}${indent && '  '}${word}`);
    }
    return rows;
  });
}
