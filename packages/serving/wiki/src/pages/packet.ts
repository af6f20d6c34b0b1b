import { type Content, html, joinHtml } from '@m2/html';
import type { LooseNode } from '@m2/node';
import { mainSectionOf } from '@m2/node';
import { plainName } from '@m2/notation';
import { type BindingPacket, type Packet, packetMaker, readExtractions } from '@m2/review';
import { shellWord } from '@m2/text';
import { leanStatement, MATCHES, REVIEW_STATES } from '../parts/formal.js';
import { code, record } from '../parts/lists.js';
import { uncheckedMark } from '../parts/provenance.js';
import { reviewerLink, verdictInWords } from '../parts/reviews.js';
import { packetPath, pagePath } from '../paths.js';
import { pageRoute, type Route, type View } from '../view.js';
import type { Wiki } from '../wiki.js';
import { capitalized, countInWords } from '../words.js';

/** Over a large library, a statement with every argument written out can run to megabytes. */
const LONGEST_EXPLICIT = 20_000;

/** A page for each node of which Lean found a statement. */
export function packetRoutes(wiki: Wiki): Route[] {
  const { tree, records, statuses } = wiki.reviews;
  const { build } = wiki.options;
  let maker: ReturnType<typeof packetMaker> | undefined;
  const packetOf = (node: LooseNode) => {
    maker ??= packetMaker({
      tree,
      records,
      statuses,
      extractions: build === undefined ? new Map() : readExtractions(build),
    });
    return maker(node);
  };
  return [...tree.nodes.values()]
    .filter(({ tag }) => statuses.get(tag)?.bindings.some(({ lean }) => lean))
    .map((node) => {
      const [path, make] = pageRoute(wiki, packetPath(node.tag), (view) => ({
        title: `Review of ${plainName(node.name)}`,
        canonical: pagePath(wiki, node.tag),
        main: packetPage(view, node, packetOf(node)),
      }));
      return [path, make, () => [packetOf(node), wiki.nodes.get(node.tag)?.text]];
    });
}

function packetPage(view: View, node: LooseNode, packet: Packet): Content {
  const { tag, obstacle, conventions, bindings } = packet;
  const words = html`${[
    html`<div class="prose">${view.markdown(packet.text, 4, view.wiki.places.get(tag)?.book)}</div>`,
    uncheckedMark(view, node, mainSectionOf(node.kind)),
    record(conventions.map(({ convention, option }) => [convention, option])),
  ]}`;
  return html`<article class="packet">
<p class="kicker">Review packet</p>
<h1>${view.link(tag)}</h1>
${obstacle && html`<div class="notice" role="note"><p>It cannot be reviewed now: ${obstacle.message}.</p></div>`}
<p>The kernels check the proof. Only a person can check that these two say the same: with the same hypotheses, over the same things, and in the same sense of each word.</p>
${bindings.map((binding) => bindingSection(view, packet, binding, words))}
</article>`;
}

function bindingSection(
  view: View,
  { tag, obstacle, bindings }: Packet,
  binding: BindingPacket,
  words: Content,
): Content {
  const {
    checked,
    lean,
    match,
    proof_state,
    kernels,
    axioms,
    hypotheses = [],
    explicit_statement: explicit,
    reviews = [],
  } = binding;
  const heading = html`<h2>${code(checked)}</h2>`;
  if (!lean)
    return html`\n<section class="binding">${heading}<p>There is no Lean statement to show: ${binding.absence}.</p></section>`;
  const definitions = lean.definitions.filter(({ decl }) => decl !== checked).map(({ text }) => text);
  const lines = (items: readonly Content[]) => joinHtml(items, html`<br>`);
  const command = `m2 review ${tag}${bindings.length > 1 ? ` --decl ${shellWord(checked)}` : ''}`;
  return html`\n<section class="binding">${heading}
<div class="facing">
<div><h3 class="group-title">In words</h3>${words}</div>
<div><h3 class="group-title">In Lean</h3>${leanStatement(checked, lean)}${definitions.length > 0 && html`<h3 class="group-title">With ${countInWords(definitions.length, 'definition')} from this tree</h3><pre class="lean"><code>${definitions.join('\n\n')}</code></pre>`}</div>
</div>
${explicit && html`<details><summary>Without notation</summary><pre class="lean"><code>${explicit.slice(0, LONGEST_EXPLICIT)}${explicit.length > LONGEST_EXPLICIT && `\n… ${command} has the rest.`}</code></pre></details>`}
${record([
  ['Constants', lines(constantLines(view, binding))],
  ['Match', joinHtml([match, MATCHES.get(match)], ': ')],
  [
    'Proof',
    `${capitalized(proof_state.replaceAll('_', ' '))}${kernels.length > 0 ? ` (kernels: ${kernels.join(', ')})` : ''}`,
  ],
  ['Axioms', axioms.length > 0 ? joinHtml(axioms.map(code), ', ') : 'none'],
  ['Assumes', lines(hypotheses.map((each) => html`${view.link(each.tag)}, as ${code(each.axiom)}`))],
  ['Machine checks', checkLines(binding)],
  ['Candidates', candidateLines(binding)],
  ['To review it', !obstacle && code(command)],
])}
${
  reviews.length === 0
    ? html`<p class="aside">Nobody has reviewed it yet.</p>`
    : html`<details><summary>${capitalized(countInWords(reviews.length, 'review'))}: leave this shut for a blind review</summary>${record(
        reviews.map((review) => [
          review.date,
          [
            reviewerLink(view, review.reviewer),
            ': ',
            verdictInWords(review),
            review.state !== 'counts' &&
              review.state !== 'not_faithful' &&
              ` It ${REVIEW_STATES.get(review.state) ?? REVIEW_STATES.get('unchecked')}.`,
          ],
        ]),
      )}</details>`
}</section>`;
}

function constantLines(view: View, { constants }: BindingPacket): Content[] {
  const others = constants.filter(({ type, nodes }) => !type && nodes.length === 0);
  const known = constants
    .filter((constant) => !others.includes(constant))
    .map(({ name, type, nodes }) => [
      code(type ? `${name} : ${type}` : name),
      nodes.map(
        ({ tag, fidelity }) => html`, see ${view.link(tag)} <span class="aside">(${fidelity})</span>`,
      ),
    ]);
  return [
    ...known,
    others.length > 0 &&
      html`From the library: ${joinHtml(
        others.map(({ name }) => code(name)),
        ', ',
      )}`,
  ];
}

function candidateLines({ autoform }: BindingPacket): Content {
  if (!autoform) return false;
  const lines = [
    ...autoform.agreeing.map((model) => `${model} stated this`),
    ...autoform.dissent.map(({ model, statement }) => html`${model} dissents: ${code(statement)}`),
    ...autoform.failures,
  ];
  return joinHtml(lines, html`<br>`);
}

function checkLines({ battery }: BindingPacket): Content {
  if (!battery) return 'The battery has not run on this statement.';
  const lines = battery.checks.map(({ name, result, class: mismatch, detail }) => [
    `${capitalized(name)}: `,
    result === 'fail' || result === 'flag' ? html`<b>${result}</b>` : result,
    mismatch && ` (${mismatch})`,
    detail && html` <span class="aside">${detail}</span>`,
  ]);
  return joinHtml(lines, html`<br>`);
}
