import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTextFile, walkFiles } from '@m2/files';
import { type LooseNode, scanBody } from '@m2/node';
import { normalizeText } from '@m2/text';
import { DRAFT } from '../volume/lock.js';
import { appendicesOf, type Cited, type Matter } from './appendices.js';
import { attribute } from './attribution.js';
import { Bibliography } from './bibliography.js';
import { type Chapter, type Edition, itemsOf, runOn } from './edition.js';
import type { Makings } from './makings.js';
import { paragraphs, phrase } from './markdown.js';
import { printer } from './printer.js';
import { symbolsOf } from './symbols.js';

const MAX_PACKAGE_BYTES = 4 << 20;

/** Numbers the items, and writes out all that stands around them. */
export function compose(makings: Makings): { edition: Edition; matter: Matter } {
  const { library, volume, plan, notation } = makings;
  const { root } = library.tree;
  const numbers = new Map<LooseNode | undefined, string>(
    plan.chapters.flatMap(({ sections }, chapter) =>
      sections
        .flatMap(({ nodes }) => nodes)
        .map((node, index) => [node, `${chapter + 1}.${index + 1}`] as const),
    ),
  );
  const bibliography = new Bibliography();
  const texts: string[] = [];
  const { pieceOf, itemOf } = printer(makings, numbers, bibliography, texts);
  const opening = (id: string | undefined, topic?: LooseNode) => {
    const glue = volume.glueTexts.filter(({ at }) => at === id).map(({ text }) => text.trim());
    texts.push(...glue);
    return paragraphs(...glue, topic && runOn(pieceOf(topic)));
  };

  const preface = opening('preface', plan.top);
  const chapters = plan.chapters.map(({ id, title, topic, sections }, index): Chapter => {
    const number = String(index + 1);
    return {
      ...{ anchor: topic?.tag ?? `chapter-${number}`, number, title, text: opening(id, topic) },
      sections: sections.map((section, place) => ({
        anchor: `section-${number}-${place + 1}`,
        number: `${number}.${place + 1}`,
        title: sections.length > 1 || volume.outline ? section.title : '',
        text: opening(section.id),
        items: section.nodes.map(itemOf),
      })),
    };
  });
  const items = itemsOf({ chapters });
  const symbols = symbolsOf(makings, items);
  texts.push(...symbols.map(({ text }) => text));

  const cited = citedBy(makings, texts);
  const byNode = new Map(items.map((item) => [item.node, item]));
  const members = new Set(plan.members);
  const locate: Edition['locate'] = (target) => {
    if (target.startsWith('#')) return bibliography.sources.find(({ anchor }) => `#${anchor}` === target);
    const node = library.find(target);
    const item = node && byNode.get(plan.homes.get(node) ?? node);
    if (item) return { anchor: node.kind === 'proof' ? node.tag : item.node.tag, item };
    if (node && node === plan.top) return { anchor: 'preface' };
    return node && (members.has(node) ? { anchor: node.tag } : cited.get(node));
  };
  const refer = (node: LooseNode) => {
    const number = numbers.get(plan.homes.get(node));
    const words = node.kind === 'proof' ? 'proof of ' : numbers.has(node) ? '' : 'lead to ';
    return `[[${number ? words + number : phrase(node.name)}|${node.tag}]]`;
  };

  const attribution = attribute(library.tree, volume, plan.members);
  const matter = {
    volume,
    items,
    symbols,
    conventions: conventionsOf(makings),
    cited: [...cited.values()],
    attribution,
    refer,
  };
  const macroPackage = readTextFile(root, 'macros/m2.sty', MAX_PACKAGE_BYTES);
  const whole = texts.join('\n');
  const figures = walkFiles(root, 'figures').files.filter(
    (path) => whole.includes(path) || whole.includes(encodeURI(path)),
  );
  const edition = {
    ...{ volume, name: `${volume.id}@${volume.release ?? DRAFT}`, preface, chapters, symbols, locate },
    appendices: appendicesOf(matter),
    sources: bibliography.sources,
    macros: notation.macros,
    macroPackage: macroPackage.ok ? normalizeText(macroPackage.text) : undefined,
    figures: new Map(figures.map((path) => [path, readFileSync(join(root, path))])),
  };
  return { edition, matter };
}

/** What the volume assumes, and then what else its texts link to outside it. */
function citedBy({ library, volume, plan }: Makings, texts: readonly string[]): Map<LooseNode, Cited> {
  const members = new Set(plan.members);
  const linked = texts.flatMap((text) => [
    ...scanBody(text).links.map(({ target }) => target),
    ...Array.from(text.matchAll(/\]\(m2:\/\/([^/@#)]+)/g), ([, tag]) => tag),
  ]);
  const nodes = new Set([...(volume.assumes ?? []), ...linked].flatMap((name) => library.find(name) ?? []));
  const outside = [...nodes].filter((node) => !members.has(node) && !plan.homes.has(node));
  return new Map(
    outside.map((node, index) => [
      node,
      {
        ...{ node, anchor: `cited-${node.tag}`, mark: `C${index + 1}`, isAssumed: plan.assumed.has(node) },
        address: volume.wiki && `${volume.wiki.replace(/\/?$/, '/')}node/${node.tag}/`,
      },
    ]),
  );
}

/** The volume's own option, or else the register's default, or else that of the first node to declare one. */
function conventionsOf({ volume, plan, notation }: Makings): Record<string, string> {
  const options = new Map(volume.conventions?.map(({ convention, option }) => [convention, option]));
  for (const { convention, option } of plan.members.flatMap(({ fields }) => fields.conventions ?? [])) {
    const usual = notation.register.conventions.find(({ id }) => id === convention)?.default;
    if (!options.has(convention)) options.set(convention, usual ?? option);
  }
  return Object.fromEntries(options);
}
