import { evidenceInWords } from '@m2/status';
import { pastOf, VERSION, versionOf } from './past.js';
import {
  defineRead,
  limit,
  type NodeInput,
  nextOf,
  offset,
  type PageInput,
  pageOf,
  reference,
  SOME_NODE,
} from './read.js';

const ofOneNode = { lane: 'node', parameters: { ref: reference(1) }, example: { ref: SOME_NODE } } as const;

const STANDING = {
  evidence: 'string',
  fidelity: 'string',
  proof_state: 'string',
  flags: ['string'],
} as const;

const BINDING = {
  decl: 'string',
  match: 'string',
  type_hash: 'string',
  axioms: ['string'],
  fidelity: 'string',
  proof_state: 'string',
  'lean?': { statement: 'string', module: 'string' },
  'replay?': 'object',
  reviews: [{ id: 'string', state: 'string' }],
  needs: ['string'],
} as const;

export const get = defineRead({
  ...ofOneNode,
  name: 'get',
  description:
    "A node's front matter and Markdown, and its evidence in brief. To find a tag, use search or resolve. m2://TAG@RELEASE gives it as it was.",
  result: {
    tag: 'string',
    path: 'string',
    fields: 'object',
    body: 'string',
    status: { ...STANDING, 'summary?': 'string' },
    'unchecked?': ['string'],
    'quarantined?': ['string'],
    'version?': VERSION,
  },
  async read({ ref }: NodeInput, reading) {
    const past = await pastOf(ref, reading);
    if (past?.type === 'node') {
      const { node, levels, unchecked, quarantined } = past;
      const { tag, path, fields, body } = node;
      const status = { evidence: '', fidelity: '', proof_state: '', ...levels, flags: [] };
      return { tag, path, fields, body, status, unchecked, quarantined, version: versionOf(past) };
    }
    const status = reading.status(ref);
    const { tag, evidence, fidelity, proof_state, flags } = status;
    const { path, fields, body, history } = reading.node(tag);
    return {
      ...{ tag, path, fields, body },
      status: { evidence, fidelity, proof_state, flags, summary: evidenceInWords(status)?.text },
      ...(history && { unchecked: history.unchecked, quarantined: history.quarantined }),
    };
  },
});

export const status = defineRead({
  ...ofOneNode,
  name: 'status',
  description:
    'The evidence level of a node, each piece of evidence, and the reasons. A level never says "true".',
  result: {
    tag: 'string',
    ...STANDING,
    items: [{ kind: 'string', ref: 'string', detail: 'string', level: 'string' }],
    bindings: [BINDING],
    'computation?': 'object',
    reasons: ['string'],
  },
  read({ ref }: NodeInput, reading) {
    const record = reading.status(ref);
    return { ...record, items: reading.shown(record.items, (item) => [item.ref]) };
  },
});

export const getFormal = defineRead({
  ...ofOneNode,
  name: 'get_formal',
  description:
    "A node's Lean declarations: each statement as Lean prints it, its axioms, its replay and its reviews.",
  result: { tag: 'string', proof_state: 'string', bindings: [BINDING], other_systems: ['object'] },
  read({ ref }: NodeInput, reading) {
    const { tag, proof_state, bindings } = reading.status(ref);
    const { formal = [] } = reading.node(tag).fields;
    reading.cite(bindings.flatMap(({ hypotheses = [] }) => hypotheses.map((hypothesis) => hypothesis.tag)));
    return { tag, proof_state, bindings, other_systems: formal.filter(({ system }) => system !== 'lean4') };
  },
});

export const getSource = defineRead({
  ...ofOneNode,
  name: 'get_source',
  description:
    'Where a node comes from: its sources with their locators, aligned results, and its ids elsewhere.',
  result: {
    tag: 'string',
    sources: ['object'],
    aligned: [{ record: 'string', match: 'string' }],
    same_as: 'object',
    close_to: ['object'],
    external: ['object'],
  },
  read({ ref }: NodeInput, reading) {
    const tag = reading.subject(ref);
    const {
      sources = [],
      aligned = [],
      same_as = {},
      close_to = [],
      external = [],
    } = reading.node(tag).fields;
    return { tag, sources, aligned, same_as, close_to, external };
  },
});

export const history = defineRead({
  ...ofOneNode,
  name: 'history',
  description:
    'Who changed which field of a node and when, the newest first, and the reviews of its bindings.',
  parameters: { ref: reference(1), limit: limit(2), offset: offset(3) },
  result: {
    tag: 'string',
    revisions: [{ field: 'string', op: 'string', at: 'string', 'human?': 'string', 'agent?': 'string' }],
    reviews: [{ id: 'string', reviewer: 'string', decl: 'string', verdict: 'string', 'state?': 'string' }],
    unchecked: ['string'],
    quarantined: ['string'],
    totals: { revisions: 'integer', reviews: 'integer' },
    'next?': 'integer',
  },
  read({ ref, ...page }: NodeInput & PageInput, reading) {
    const { tag, bindings } = reading.status(ref);
    const { history, reviews = [] } = reading.node(tag);
    const { lines = [], unchecked = [], quarantined = [] } = history ?? {};
    const states = new Map(
      bindings.flatMap((binding) => binding.reviews.map(({ id, state }) => [id, state])),
    );
    return {
      tag,
      revisions: pageOf(lines.toReversed(), page),
      // A reviewer's notes may quote the text.
      reviews: pageOf(reviews, page).map(({ id, reviewer, decl, verdict, date, notes }) => ({
        ...{ id, reviewer, decl, verdict, date, state: states.get(id) },
        ...(notes !== '' && quarantined.length === 0 && { notes }),
      })),
      ...{ unchecked, quarantined, totals: { revisions: lines.length, reviews: reviews.length } },
      ...nextOf(page, lines.length, reviews.length),
    };
  },
});
