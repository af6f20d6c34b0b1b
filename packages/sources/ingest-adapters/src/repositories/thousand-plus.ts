import type { Adapter, Item, Snapshot } from '@m2/ingest';
import { onGitHub } from '../github.js';
import { plainOfHtml } from '../html.js';
import { listAt, textAt, textsAt } from '../values.js';
import { frontMatterOf } from '../yaml.js';
import { itemsOfEach } from './one-of-many.js';

const REPOSITORY = onGitHub('1000-plus/1000-plus.github.io', 'main');
const HOME = 'https://1000-plus.github.io';
const SYSTEMS = ['hol_light', 'isabelle', 'lean', 'metamath', 'mizar', 'rocq'];

export const thousandPlus: Adapter = {
  source: {
    id: 'thousand_plus',
    name: '1000+ theorems',
    kind: 'curriculum',
    home: HOME,
    licence: 'Unlicense',
    licenceAt: REPOSITORY.page('LICENSE'),
    authored: 'human',
    channel: 'git',
    attribution: `The 1000+ theorems project, ${HOME}, The Unlicense`,
  },
  name: 'thousand_plus/1',
  url: REPOSITORY.archive,
  reads: (path) => /^_thm\/[^/]+\.md$/.test(path),
  read: (snapshot) => itemsOfEach(snapshot, snapshot.files, theoremIn),
};

function* theoremIn(snapshot: Snapshot, path: string): Generator<Item> {
  const { front, fields } = frontMatterOf(snapshot, path) ?? {};
  if (!front || !fields) return;
  const [item, suffix] = [textAt(fields, 'wikidata'), textAt(fields, 'id_suffix')];
  if (!/^Q\d+$/.test(item)) return snapshot.report(path, 1, 'the theorem has no Wikidata item');
  const links = textsAt(fields, 'wikipedia_links').map(
    (link) => /\[\[([^|\]]+)(?:\|([^\]]+))?\]\]/.exec(plainOfHtml(link)) ?? [],
  );
  const pages = links.flatMap(([, page]) => (page && !page.includes('#') ? titleOfPage(page) : []));
  const withStatus = (status: string) =>
    SYSTEMS.filter((system) => listAt(fields, system).some((each) => textAt(each, 'status') === status));
  const namesIn = (system: string) => listAt(fields, system).flatMap((each) => textsAt(each, 'identifiers'));
  // With a suffix, the item and its page are about several theorems, of which this is one.
  const subject = { wikidata: [item], wikipedia: pages };
  yield {
    id: item + suffix,
    kind: 'statement',
    type: 'theorem',
    title: plainOfHtml(/^# (.+)$/m.exec(front)?.[1] ?? links[0]?.[2] ?? links[0]?.[1] ?? ''),
    aliases: links.map(([, , shown = '']) => shown),
    locator: `${path}:1`,
    url: `${HOME}/all#${item}${suffix}`,
    msc: textsAt(fields, 'msc_classification').map((code) => code.padStart(2, '0')),
    ids: { ...(!suffix && subject), lean: namesIn('lean'), setmm: namesIn('metamath') },
    related: suffix ? subject : undefined,
    extra: { proved_in: withStatus('formalized'), stated_in: withStatus('statement') },
  };
}

function titleOfPage(link: string): string {
  const title = link.replaceAll('_', ' ').trim();
  return title.charAt(0).toUpperCase() + title.slice(1);
}
