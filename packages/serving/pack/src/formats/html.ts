import { type Content, html, joinHtml, renderPage, trustedHtml } from '@m2/html';
import { createRenderer } from '@m2/markup';
import { plainName } from '@m2/notation';
import { listOf } from '@m2/text';
import {
  type Appendix,
  type Chapter,
  type Edition,
  type Files,
  type Item,
  type Passage,
  type Piece,
  printedTag,
  proofTitle,
  runOn,
} from '../edition/edition.js';
import { mannerOf } from '../volume/shape.js';

export const ASSETS = 'assets/';

/** What a book needs beyond the wiki's style sheet. */
const STYLE = `
.volume-title { margin: 2rem 0 3.5rem; text-align: center; }
.volume-title h1 { margin-bottom: 0.8rem; font-size: clamp(1.9rem, 7vw, 2.7rem); }
.volume-part > h2 { margin: 4.2rem 0 1rem; font-size: 1.6rem; font-weight: normal; }
.volume-part h3 { margin: 2.2rem 0 0.6rem; font-size: 1.12rem; }
.count { margin-right: 0.45em; color: var(--accent); }
.volume-contents ol { margin: 0.2em 0 0.5em; padding: 0; list-style: none; }
.volume-contents ol ol { padding-left: 1.3em; font-size: 0.92em; }
.volume-contents li { margin: 0.1em 0; }
.volume-contents a { text-decoration: none; }
.item, .lead { position: relative; margin: 1.5rem 0; scroll-margin-top: 1rem; }
.claimed { padding-left: 0.9rem; border-left: 2px solid var(--rule); }
:target > .claimed { border-color: var(--accent); }
.claimed h4 { margin: 0 0 0.2rem; font-style: normal; }
.item-tag { float: right; margin-left: 1em; font: 0.7rem/2.1 var(--mono); color: var(--faint); text-decoration: none; }
.passage { margin: 0.7rem 0; }
.qed > .prose > p:last-child::after, .qed > .prose:not(:has(> p:last-child))::after { content: "□"; float: right; margin-left: 1em; }
.item .aside p { margin: 0.2rem 0; }
.keyed { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: 0.3rem 0.8rem; }
.keyed dd { margin: 0; }
#index .prose { columns: 14rem; font-size: 0.88rem; overflow: visible; }
#index p { margin: 0 0 0.2em; padding-left: 1em; text-indent: -1em; break-inside: avoid; }
#index p * { text-indent: 0; }
@media screen and (min-width: 1040px) {
  .item-tag { position: absolute; top: 0; left: 100%; margin-left: var(--gutter); white-space: nowrap; }
}
@media print { .volume-part { break-before: page; } .claimed { break-inside: avoid; } }
`;

/** One page, with no script. */
export function htmlPage(edition: Edition): Files {
  const { volume, chapters, sources, figures, preface } = edition;
  const { prose, phrase } = writerFor(edition);
  const entries = sources.map(({ anchor, text }, index) => ({ anchor, text, key: String(index + 1) }));
  const bibliography = entries.length > 0 ? [{ anchor: 'sources', title: 'Sources', text: '', entries }] : [];
  const isIndex = ({ anchor }: Appendix) => anchor === 'index';
  const appendices = [
    ...edition.appendices.filter((each) => !isIndex(each)),
    ...bibliography,
    ...edition.appendices.filter(isIndex),
  ];
  const front = preface ? [{ anchor: 'preface', title: 'Preface', text: preface, entries: [] }] : [];

  const heading = ({ number, title }: { number?: string; title: string }) =>
    html`${number && html`<span class="count">${number}</span> `}${phrase(title)}`;
  const passage = ({ heading, text }: Passage, more = '') => {
    const lead = html`<i>${phrase(heading)}.</i> `;
    const runIn = String(prose(text)).replace(/^(<div class="prose">)(<p>)?/, (_, outer, first) =>
      first ? `${outer}${first}${lead}` : `${outer}<p>${lead}</p>`,
    );
    return html`<div class="passage${more}">${trustedHtml(runIn)}</div>`;
  };
  const note = ({ note }: Piece) => note && html`<div class="aside">${prose(note)}</div>`;

  function item(each: Item): Content {
    const { node, label, number, lead, proofs, help } = each;
    const proof = (piece: Piece) =>
      html`<div id="${piece.node.tag}">${passage({ heading: proofTitle(each, piece), text: piece.text }, ' qed')}${note(piece)}${piece.asides.map((aside) => passage(aside))}</div>`;
    const helps = mannerOf(volume).hasSolutionsApart
      ? help.length > 0 && html`<p class="aside">See <a href="#solutions">Hints and solutions</a>.</p>`
      : help.map(({ heading, text }) => html`<details><summary>${heading}</summary>${prose(text)}</details>`);
    return html`${lead && html`<div class="lead" id="${lead.node.tag}">${prose(runOn(lead))}${note(lead)}</div>\n`}<article class="item" id="${node.tag}">
<div class="claimed"><a class="item-tag" href="#${node.tag}">${printedTag(node.tag)}</a><h4><b>${label} ${number}</b> (${phrase(node.name)})</h4>
${prose(each.text)}${note(each)}</div>
${proofs.map(proof)}${helps}${each.asides.map((aside) => passage(aside))}</article>\n`;
  }

  const chapter = (each: Chapter) =>
    html`<section class="volume-part" id="${each.anchor}"><h2>${heading(each)}</h2>${prose(each.text, 3)}
${each.sections.map(
  (section) =>
    html`<section id="${section.anchor}">${section.title && html`<h3>${heading(section)}</h3>`}${prose(section.text, 4)}\n${section.items.map(item)}</section>\n`,
)}</section>\n`;
  const unnumbered = ({ anchor, title, text, entries }: Appendix) => {
    const rows = entries.map(
      (entry) => html`<dt id="${entry.anchor}">[${entry.key}]</dt><dd>${prose(entry.text)}</dd>\n`,
    );
    return html`<section class="volume-part" id="${anchor}"><h2>${title}</h2>${prose(text, 3)}${rows.length > 0 && html`<dl class="keyed">${rows}</dl>`}</section>\n`;
  };
  const listing = (parts: readonly (Partial<Chapter> & Pick<Chapter, 'anchor' | 'title'>)[]): Content =>
    parts.length > 0 &&
    html`<ol>${parts.map((part) => html`<li><a href="#${part.anchor}">${heading(part)}</a>${listing(part.sections?.filter(({ title }) => title) ?? [])}</li>\n`)}</ol>`;

  const main = html`<header class="volume-title"><h1>${phrase(volume.title)}</h1><p>Edited by ${listOf(volume.editors)}</p>
<p class="aside">${joinHtml([volume.audience && `Audience: ${volume.audience}`, `Edition ${edition.name}`], ' · ')}</p></header>
<nav class="volume-contents" id="contents" aria-label="Contents"><h2>Contents</h2>${listing([...front, ...chapters, ...appendices])}</nav>
${front.map(unnumbered)}${chapters.map(chapter)}${appendices.map(unnumbered)}`;
  const navigation = [
    { label: 'Contents', path: '#contents' },
    ...appendices.slice(-1).map(({ title, anchor }) => ({ label: title, path: `#${anchor}` })),
  ];
  const page = renderPage(
    { title: plainName(volume.title), assets: ASSETS, navigation },
    { path: '', root: '', head: html`<style>${trustedHtml(STYLE)}</style>`, main },
  );
  return new Map<string, string | Uint8Array>([['index.html', page], ...figures]);
}

function writerFor({ macros, locate, figures }: Edition) {
  const renderer = createRenderer(macros);
  const resolveLink = (target: string) => {
    const destination = locate(target);
    return destination && (destination.address ?? `#${destination.anchor}`);
  };
  const resolveImage = (path: string) => (figures.has(path) ? encodeURI(path) : undefined);
  return {
    phrase: (title: string) => trustedHtml(renderer.phrase(title)),
    prose: (text: string, headingLevel = 5) =>
      text &&
      html`<div class="prose">${trustedHtml(renderer.markdown(text, { resolveLink, resolveImage, headingLevel }))}</div>`,
  };
}
