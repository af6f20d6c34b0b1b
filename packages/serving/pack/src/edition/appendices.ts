import type { LooseNode } from '@m2/node';
import { plainName } from '@m2/notation';
import { compareBytes, foldText, listOf } from '@m2/text';
import type { Volume } from '../volume/read.js';
import { mannerOf } from '../volume/shape.js';
import type { Attribution } from './attribution.js';
import type { Appendix, Destination, Item, NotationRow } from './edition.js';
import { code, literal, paragraphs, phrase, webLink } from './markdown.js';

const DEFAULT_LICENCE = 'CC BY-SA 4.0';

export interface Cited extends Destination {
  readonly node: LooseNode;
  readonly mark: string;
  readonly isAssumed: boolean;
}

export interface Matter {
  readonly volume: Volume;
  readonly items: readonly Item[];
  readonly symbols: readonly NotationRow[];
  /** From a convention to the option that the volume follows. */
  readonly conventions: Readonly<Record<string, string>>;
  readonly cited: readonly Cited[];
  readonly attribution: Attribution;
  /** A link to a node of the volume that reads as its number, such as `2.3` or `proof of 2.3`. */
  refer(node: LooseNode): string;
}

type Content = Partial<Pick<Appendix, 'text' | 'entries'>> | false;

const APPENDICES: readonly (readonly [anchor: string, title: string, (matter: Matter) => Content])[] = [
  ['solutions', 'Hints and solutions', solutions],
  ['conventions', 'Conventions', conventions],
  ['notation', 'Notation', notation],
  ['cited', 'Cited nodes', citedNodes],
  ['attribution', 'Attribution', attribution],
  ['index', 'Index', index],
];

/** One with nothing in it is left out. */
export function appendicesOf(matter: Matter): Appendix[] {
  return APPENDICES.flatMap(([anchor, title, make]) => {
    const { text = '', entries = [] } = make(matter) || {};
    return text || entries.length > 0 ? { anchor, title, text, entries } : [];
  });
}

function solutions({ volume, items, refer }: Matter): Content {
  const entries = items
    .filter(({ help }) => help.length > 0)
    .map(({ node, help }) =>
      paragraphs(
        `### Exercise ${refer(node)}`,
        ...help.map(({ heading, text }) =>
          /^[\p{L}$[]/u.test(text) && !text.startsWith('$$')
            ? `*${heading}.* ${text}`
            : `*${heading}.*\n\n${text}`,
        ),
      ),
    );
  return mannerOf(volume).hasSolutionsApart && { text: paragraphs(...entries) };
}

function conventions({ conventions, items }: Matter): Content {
  const lines = Object.entries(conventions).map(
    ([id, option]) => `- For ${code(id)}, the option is ${code(option)}.`,
  );
  return {
    text: paragraphs(
      'Each item has a *tag*, which names it in every edition and in the tree that this volume was made from.',
      items.some(({ label }) => label === 'Claim') &&
        'A statement is called a *claim* until it is located in two books or in a refereed paper, or has a checked Lean proof of a reviewed statement. A written proof alone does not change that.',
      lines.length > 0 &&
        `Authors differ on these points. An item that departs from them says so.\n\n${lines.join('\n')}`,
    ),
  };
}

function notation({ symbols, items, refer }: Matter): Content {
  const nodes = new Map(items.map(({ node }) => [node.tag, node]));
  const rows = symbols.map(({ tex, text, tag }) => {
    const node = nodes.get(tag);
    return `| $${tex}$ | ${text} | ${node ? refer(node) : ''} |`;
  });
  return (
    rows.length > 0 && { text: ['| Symbol | Meaning | First in |', '|---|---|---|', ...rows].join('\n') }
  );
}

function citedNodes({ cited, volume: { release } }: Matter): Content {
  const entries = cited.map(({ node, anchor, mark, address, isAssumed }) => {
    const uri = `m2://${node.tag}${release ? `@${release}` : ''}`;
    const name = phrase(node.name) + (isAssumed ? ' (assumed)' : '');
    return { anchor, key: mark, text: `${name}, ${address ? webLink(uri, address) : code(uri)}` };
  });
  return (
    entries.length > 0 && { text: 'The text refers to these nodes, which lie outside this volume.', entries }
  );
}

function attribution({ volume, attribution: { people, agents, unrecorded }, refer }: Matter): Content {
  const { licence = DEFAULT_LICENCE, editors } = volume;
  const partsIn = (parts: readonly (LooseNode | string)[]) =>
    parts
      .map((part) =>
        typeof part !== 'string'
          ? refer(part)
          : part === 'preface'
            ? 'the preface'
            : `the opening of ${code(part)}`,
      )
      .join(', ');
  const lines = (credits: Attribution['people']) =>
    credits.map(([name, parts]) => `- ${literal(name)}: ${partsIn(parts)}.`).join('\n');
  const isAnyRecorded = people.length + agents.length > 0;
  return {
    text: paragraphs(
      `The prose of this volume is under the licence ${literal(licence)}. It was edited by ${literal(listOf(editors))}.`,
      people.length > 0 && `### People\n\n${lines(people)}`,
      agents.length > 0 && `### Agent runs\n\n${lines(agents)}`,
      unrecorded.length > 0 &&
        `The tree has no record of who wrote ${isAnyRecorded ? partsIn(unrecorded) : 'these nodes'}.`,
    ),
  };
}

function index({ volume, items, refer }: Matter): Content {
  const named = items.flatMap(({ node, lead }) =>
    [...new Set([node.name, lead?.node.name ?? node.name])].map((name) => ({ name, node })),
  );
  const keyOf = (name: string) => foldText(plainName(name)).replace(/^(?:the|an?) /, '');
  const lines = named
    .map(({ name, node }) => ({ key: keyOf(name), line: `${phrase(name)}, ${refer(node)}` }))
    .sort((a, b) => compareBytes(a.key, b.key))
    .map(({ line }) => line);
  return mannerOf(volume).hasIndex && { text: paragraphs(...lines) };
}
