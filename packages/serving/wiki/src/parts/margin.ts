import { type Content, html, joinHtml } from '@m2/html';
import type { LooseNode } from '@m2/node';
import { isProvisionalId } from '@m2/tag';
import { outsideReference, webAddress } from '../outside.js';
import { jsonPath, markdownPath, PATHS, shortPath } from '../paths.js';
import type { View } from '../view.js';
import { capitalized, nounOf } from '../words.js';
import { bookFields, isOnlyMarked } from './imported.js';
import { rowLink } from './inventory.js';
import { code, type Field, withValues } from './lists.js';
import { outsideLink } from './records.js';
import { writingFields } from './writing.js';

const AUDIENCES = new Map([
  ['school', 'School'],
  ['ug1', 'First-year undergraduate'],
  ['ug2', 'Second-year undergraduate'],
  ['ug3', 'Third-year undergraduate'],
  ['ug4', 'Fourth-year undergraduate'],
  ['grad', 'Graduate'],
  ['research', 'Research'],
]);

export function audienceOf({ fields: { audience } }: LooseNode): string | undefined {
  return audience && (AUDIENCES.get(audience) ?? audience);
}

/** The facts about a node that stand beside its text. */
export function nodeMargin(view: View, node: LooseNode): Content {
  const { tag, fields } = node;
  const { root } = view;
  const status = isOnlyMarked(view, node) ? undefined : view.wiki.statuses.get(tag);
  // Where Lean has not run, this flag would speak of a `sorry` that nobody has seen.
  const flags = status?.flags.filter(
    (flag) => flag !== 'sorry_in_closure' || status.proof_state !== 'unchecked',
  );
  const lines = (items: readonly Content[] = []) => joinHtml(items, html`<br>`);
  const explained = (term: string, id: string) => html`<a href="${root}${PATHS.evidence}#${id}">${term}</a>`;
  const chapter = view.wiki.chapterOf.get(tag);
  const uri = isProvisionalId(tag) ? tag : `m2://${tag}`;
  return margin('About this entry', [
    [
      isProvisionalId(tag) ? 'Provisional id' : 'Cite as',
      html`<a href="${root}${shortPath(tag)}">${code(uri)}</a>`,
    ],
    ['Kind', capitalized(nounOf(node))],
    ...bookFields(view, node),
    [
      'Graph',
      chapter &&
        html`<a href="${root}${PATHS.graph}?chapter=${chapter.slug}&amp;entry=${tag}">In the whole project</a>`,
    ],
    ['Part of', lines(fields.topics?.map((topic) => view.link(topic)))],
    ['Audience', audienceOf(node)],
    ['Difficulty', fields.difficulty && `${fields.difficulty} of 5`],
    ['MSC 2020', fields.msc?.join(', ')],
    ['Fidelity', status?.fidelity && explained(status.fidelity, 'fidelity')],
    ['Flags', lines(flags?.map((flag) => explained(flag.replaceAll('_', ' '), 'marks')))],
    ...writingFields(view, node),
    ['Inventory', lines(fields.inventory?.map((id) => rowLink(view, id)))],
    ['Elsewhere', lines(elsewhere(node))],
    [
      'Copies',
      html`<a href="${root}${markdownPath(tag)}">Markdown</a>, <a href="${root}${jsonPath(tag)}">JSON</a>`,
    ],
  ]);
}

export function margin(label: string, fields: readonly Field[]): Content {
  const facts = withValues(fields).map(
    ([term, value]) => html`\n<div><dt>${term}</dt><dd>${value}</dd></div>`,
  );
  return (
    facts.length > 0 && html`\n<section class="margin" aria-label="${label}"><dl>${facts}</dl></section>`
  );
}

function elsewhere({ fields: { same_as = {}, close_to = [], external = [] } }: LooseNode): Content[] {
  const linkTo = (key: string | undefined, id: string | null | undefined, url = '') => {
    if (!key || !id) return undefined;
    const { system, label, address = webAddress(url) } = outsideReference(key, id);
    return outsideLink(address ? system : label, address);
  };
  return [
    ...Object.entries(same_as).map(([key, id]) => linkTo(key, id)),
    ...close_to.map(({ system, id }) => [linkTo(system, id), ' (related)']),
    ...external.map(({ system, id, url }) => linkTo(system, id, url)),
  ];
}
