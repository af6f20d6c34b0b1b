import { columns } from '@m2/command';
import { compareBytes, countOf } from '@m2/text';
import { type Command, defineCommand } from '../../framework/command.js';
import { oneLine, paragraphs } from '../derive/layout.js';
import { BY_FLAG, NODE, openNode, personOf } from './shared.js';

const draw = defineCommand({
  name: 'sample draw',
  summary: 'Draw nodes that agents wrote, for people to read',
  flags: {
    month: { type: 'string', value: 'YYYY-MM', description: 'The month of the sample (default: this one)' },
    seed: { type: 'string', value: 'WORD', description: 'Decides the draw (default: the commit of HEAD)' },
    size: { type: 'integer', value: 'N', description: 'Nodes from each stratum (default: 300)' },
    write: { type: 'boolean', description: 'Add it to registers/audits.reg' },
  },
  examples: [['m2 sample draw --month 2027-01 --write', "Draw a month's sample, and keep it"]],
  async run({ month = new Date().toISOString().slice(0, 7), seed, size, write }, context) {
    const [{ drawAuditSample, saveAuditSample }, { headCommit }, { loadTree }] = await Promise.all([
      import('@m2/review'),
      import('@m2/git'),
      import('@m2/tree'),
    ]);
    const tree = await loadTree(await context.root());
    seed ??= (await headCommit(tree.root))?.slice(0, 12) ?? month;
    const sample = drawAuditSample(tree, { month, seed, size });
    const path = write ? saveAuditSample(tree.root, sample) : undefined;
    const rows = sample.strata.map(({ stratum, nodes, tags }) => [stratum, `${tags.length} of ${nodes}`]);
    const next = path ? `Added to ${path}. Next: m2 sample list` : 'To keep it, add --write.';
    return {
      json: { ...sample, path },
      text:
        rows.length > 0
          ? paragraphs(columns(rows), `The sample of ${month}, with the seed ${seed}. ${next}`)
          : `Agents wrote nothing in the three months up to ${month} that is left to draw.`,
    };
  },
});

const list = defineCommand({
  name: 'sample list',
  summary: 'List the drawn nodes that wait for a verdict, without saying who wrote them',
  examples: [['m2 sample list', 'See what to read']],
  async run(_, context) {
    const [{ readAudits }, { loadTree }] = await Promise.all([import('@m2/review'), import('@m2/tree')]);
    const tree = await loadTree(await context.root());
    const waiting = new Set(readAudits(tree.root).draws.flatMap(({ tag, verdict }) => (verdict ? [] : tag)));
    const nodes = [...waiting].sort(compareBytes).map((tag) => ({ tag, name: tree.nodes.get(tag)?.name }));
    const next = `${countOf(nodes.length, 'node')} to read. For each: m2 sample record TAG VERDICT`;
    return {
      json: { nodes },
      text:
        nodes.length > 0
          ? paragraphs(columns(nodes.map(({ tag, name = '' }) => [tag, oneLine(name)])), next)
          : 'No drawn node waits for a verdict.',
    };
  },
});

const record = defineCommand({
  name: 'sample record',
  summary: 'Give your verdict on a drawn node',
  args: { node: NODE, verdict: { description: 'correct, false, unfaithful, wrong-source or style' } },
  flags: { by: BY_FLAG },
  examples: [['m2 sample record TAG correct --by github:LOGIN', 'Say that it has no error']],
  async run({ node: name, verdict, by }, context) {
    const [{ recordAuditVerdict }, { tree, node }] = [
      await import('@m2/review'),
      await openNode(name, context),
    ];
    const path = recordAuditVerdict(tree.root, node.tag, verdict, await personOf(by, context));
    return { json: { tag: node.tag, verdict, path }, text: `Added to ${path}: ${node.tag} ${verdict}` };
  },
});

const rates = defineCommand({
  name: 'sample rates',
  summary: 'Show the error rates of each stratum against their limits',
  examples: [['m2 sample rates', 'See which agents can be relied on']],
  async run(_, context) {
    const { errorRates, readAudits } = await import('@m2/review');
    const { draws, findings } = readAudits(await context.root());
    const found = errorRates(draws);
    const percent = (share: number) => `${Number((share * 100).toFixed(1))}%`;
    const rows = found.map(({ stratum, class: name, read, errors, bound, limit, state }) => [
      ...[stratum, name, `${errors} of ${read}`, percent(bound), percent(limit), state],
    ]);
    const table = columns([['stratum', 'class', 'errors', 'at most', 'limit', 'state'], ...rows]);
    const unread = findings.map(({ path, line, message }) => `${path}:${line}: not counted: ${message}`);
    return {
      json: { rates: found, findings },
      text: paragraphs(rows.length > 0 ? table : 'No drawn node has a verdict yet.', ...unread),
    };
  },
});

export const SAMPLE_COMMANDS: readonly Command[] = [draw, list, record, rates];
