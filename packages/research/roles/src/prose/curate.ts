import { isDeepStrictEqual } from 'node:util';
import { defineTool, type Role, type Run, type Task } from '@m2/agent-core';
import { addProposal } from '@m2/align';
import { M2Error } from '@m2/diagnostics';
import { type Kind, type LooseNode, SOURCE_SYSTEMS, type Source } from '@m2/node';
import {
  DEDUP_QUEUE,
  parseRecordName,
  readSources,
  recordCitedBy,
  recordUri,
  systemOfSource,
} from '@m2/records';
import { listOf } from '@m2/text';
import { findNode } from '@m2/tree';
import { compare } from './judge.js';
import { addedIn, claimOf, targetOf, unmet, WRITING_TOOLS } from './nodes.js';
import { type Found, recordNamed, recordTools, shown } from './records.js';
import { HOUSE_STYLE } from './style.js';

const PROMPT = `You are the librarian of a tree of mathematics. You bring results in from other sources, and keep the entries of those that are there in order. You prove and compute nothing.

# Given a record

Search the tree first. If a node says the same already, report that you are stuck and give its tag: a second node does harm.

Otherwise write one node that says exactly what the record does, no stronger and no weaker. Spell out the hypotheses that the source leaves to its context. Understand it, and then write it afresh: a text that follows the record's wording is refused as a copy. If you see only a title, write the node only if that is the settled name of one result that you know well. A second model compares your node with the record.

A statement has "kind: statement", "role" (theorem, lemma, proposition, corollary or fact), "name" and a section "## Statement". A concept has "kind: concept", "name" and "## Summary". The name is what a mathematician would call it, or else a short description. Put the task's citation into "sources" as it is. Add "about" and "uses" for nodes that you found.

# Given a node

Change only what you are sure is wrong or lacking:

- uses: the nodes without which it cannot be stated. You may add, and not remove.
- about: the concepts that a statement concerns.
- msc: codes of MSC2020, in quotes, the closest first.
- name, aliases: an alias is lower-case words joined by hyphens. Remove none.

If another node says the same, call propose_same, and a person merges them. A special case is no duplicate. If nothing needs changing, report that; do not make a change for its own sake.

${HOUSE_STYLE}`;

const KINDS_FOR: Readonly<Record<string, readonly Kind[]>> = {
  statement: ['statement'],
  definition: ['concept'],
  concept: ['concept'],
  unknown: ['statement', 'concept'],
};

export const curate: Role = {
  name: 'curate',
  version: '0.1.0',
  summary: 'Makes a node of a record in its own words, or puts the fields of a node in order',
  target: 'SOURCE:ID or NODE',
  prompt: PROMPT,
  tools: [...WRITING_TOOLS, 'record', 'find_records', 'propose_same'],
  ladder: [1, 2],
  async start(run) {
    const node = parseRecordName(run.job.target) ? undefined : await targetOf(run);
    const task = node ? tidying(node) : await adopting(run, recordNamed(run.root, run.job.target));
    return { ...task, tools: [...recordTools(run), proposeSame(run, node)] };
  },
};

function tidying({ tag, name }: LooseNode): Task {
  return {
    brief: `Put the fields of ${tag} in order, and look for a duplicate of it.`,
    nodes: [tag],
    forbids: ({ before, after }) => (after && !before ? 'a run on a node adds none' : undefined),
    goal: (changes) =>
      changes.some(
        ({ path, before, after }) =>
          path === DEDUP_QUEUE || !isDeepStrictEqual(before?.fields, after?.fields),
      )
        ? { holds: true, title: `Curate ${name}` }
        : unmet(`No field of ${tag} has changed, and no duplicate is proposed.`),
  };
}

async function adopting(run: Run, found: Found): Promise<Task> {
  const { name, source, record } = found;
  const kinds = Object.hasOwn(KINDS_FOR, record.kind) ? KINDS_FOR[record.kind] : undefined;
  if (!kinds)
    throw new M2Error('invalid', `${name} is of kind ${record.kind}, and makes no statement or concept`, {
      remedy: `Start its node yourself: m2 adopt ${name}`,
    });
  const citation = citationOf(run.root, found);
  for (const { tag, fields } of (await run.tree()).nodes.values()) {
    const isSame = Object(fields.same_as)[systemOfSource(source)] === record.id;
    if (!fields.retired && (isSame || fields.sources?.some(({ mention }) => mention === citation.mention)))
      throw new M2Error('refused', `the node ${tag} stands for ${name} already`, {
        remedy: 'Curate that one.',
      });
  }
  const isCitation = (entry: Source) => {
    const cited = recordCitedBy(run.root, entry);
    return cited?.source === source && cited.record.id === record.id && entry.locator === citation.locator;
  };
  const wanted = listOf(kinds, 'or');
  return {
    brief: `Write one node of kind ${wanted} for the record below.`,
    material: { 'The record': shown(run.root, found), 'Its entry for "sources"': JSON.stringify(citation) },
    nodes: [],
    async goal(changes) {
      const [node, ...more] = addedIn(changes);
      if (!node || more.length > 0) return unmet(`There must be exactly one new node, of kind ${wanted}.`);
      if (!kinds.includes(node.kind))
        return unmet(`The record makes a ${wanted}, and ${node.tag} is a ${node.kind}.`);
      if (!node.fields.sources?.some(isCitation))
        return unmet(
          `No source of ${node.tag} names the record at its locator: add ${JSON.stringify(citation)}.`,
        );
      const { verdict, reason } = await compare(run, claimOf(node), shown(run.root, found));
      return verdict === 'same'
        ? { holds: true, title: `Add ${node.name}, from ${name}` }
        : unmet(`The judge finds the node ${verdict}, and not the same as the record: ${reason}`);
    },
  };
}

function citationOf(root: string, { source, record }: Found): Source {
  const [system, mention] = [systemOfSource(source), recordUri(source, record.id)];
  // A citation of Wikipedia names a revision, which only the record's address holds.
  const hasKey =
    !['wikipedia', 'book', 'url'].includes(system) && SOURCE_SYSTEMS.some((each) => each === system);
  const work = hasKey
    ? { [system]: system === 'arxiv' ? record.id.split('#')[0] : record.id }
    : { url: record.url ?? (readSources(root).get(source)?.home || mention) };
  return { ...work, locator: record.locator ?? record.id, mention };
}

function proposeSame(run: Run, node: LooseNode | undefined) {
  return defineTool<{ tag: string; note: string }>({
    name: 'propose_same',
    description: 'Proposes to a person that another node is a duplicate of the target.',
    parameters: {
      tag: { type: 'string', required: true, description: 'The other node.' },
      note: {
        type: 'string',
        required: true,
        minLength: 1,
        maxLength: 500,
        description: 'Why they are the same.',
      },
    },
    async run({ tag, note }) {
      if (!node) throw new M2Error('refused', 'the target is a record, and only a node has a duplicate');
      const other = findNode(await run.tree(), tag);
      if (other.tag === node.tag || other.kind !== node.kind || other.fields.retired)
        throw new M2Error('refused', `a duplicate of ${node.tag} is another live node of kind ${node.kind}`);
      const by = { by: run.agent, date: run.today };
      addProposal(run.root, node, { edge: 'duplicate', system: 'math2', target: other.tag, note, ...by });
      return 'Proposed.';
    },
  });
}
