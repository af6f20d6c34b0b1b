import { HttpStatusError } from '@m2/http-client';
import type { Adapter, Gathering, Item } from '@m2/ingest';
import { childrenNamed, parseXml, readElements, textOf, type XmlElement } from '@m2/xml';
import { badListing, loopGuard, withParameters } from './requests.js';
import { xmlOf } from './xml-text.js';

const HOME = 'https://zbmath.org';
const FILE = 'records.xml';
const FORMAT = { verb: 'ListRecords', metadataPrefix: 'oai_zb_preview' };
/** Stands in each field that a publisher's licence keeps back. */
const WITHHELD = /contents unavailable due to conflicting licenses/i;
const TYPES: Readonly<Record<string, string>> = { j: 'article', a: 'chapter', b: 'book', p: 'preprint' };

export const zbmath: Adapter = {
  source: {
    id: 'zbmath',
    name: 'zbMATH Open',
    kind: 'paper-index',
    home: HOME,
    licence: 'CC-BY-SA-4.0',
    licenceAt: 'https://oai.zbmath.org/static/terms-and-conditions.html',
    authored: 'human',
    channel: 'api',
    attribution: `zbMATH Open, FIZ Karlsruhe, ${HOME}, CC BY-SA 4.0`,
  },
  name: 'zbmath/1',
  url: withParameters('https://oai.zbmath.org/v1/', FORMAT),
  pauseMs: 2000,
  reads: FILE,
  isPartial: true,
  gather: harvest,
  async *read(snapshot) {
    for await (const record of readElements(snapshot.chunks(FILE), { path: FILE, wanted: ['record'] })) {
      if (childrenNamed(record, 'header')[0]?.attributes.status === 'deleted') continue;
      const item = documentOf(record);
      if (item) yield item;
      else
        snapshot.report(
          FILE,
          record.line,
          `the record is no document in the format ${FORMAT.metadataPrefix}`,
        );
    }
  },
};

async function harvest(gathering: Gathering): Promise<undefined> {
  const { url, append } = gathering;
  const checkToken = loopGuard(url);
  let [count, size, token] = [0, 0, ''];
  append(FILE, '<OAI-PMH><ListRecords>\n');
  do {
    const list = await listAt(token, gathering);
    const records = childrenNamed(list, 'record');
    append(FILE, records.map((record) => `${xmlOf(record)}\n`).join(''));
    const [resumption] = childrenNamed(list, 'resumptionToken');
    count += records.length;
    size = Number(resumption?.attributes.completeListSize) || size;
    token = textOf(resumption).trim();
    checkToken(token);
  } while (token);
  if (size > 0 && count !== size) throw badListing(url, `announced ${size} records, and sent ${count}`);
  append(FILE, '</ListRecords></OAI-PMH>\n');
}

async function listAt(token: string, { url, client }: Gathering): Promise<XmlElement> {
  const base = url.replace(/\?.*/s, '');
  // The protocol allows no other argument beside a token.
  const address = token
    ? withParameters(base, { verb: FORMAT.verb, resumptionToken: token })
    : withParameters(url, FORMAT);
  const text = await client.text(address).catch((error) => {
    if (!token || !(error instanceof HttpStatusError)) throw error;
    throw badListing(url, `refused its own resumption token with status ${error.status}`, 'Import again.');
  });
  const answer = parseXml(text, base);
  const [[error], [list]] = [childrenNamed(answer, 'error'), childrenNamed(answer, 'ListRecords')];
  if (error)
    throw badListing(url, `answered ${error.attributes.code}: ${textOf(error).trim().slice(0, 200)}`);
  if (!list) throw badListing(url, 'sent no OAI-PMH list of records');
  return list;
}

function documentOf(record: XmlElement): Item | undefined {
  const [document] = childrenNamed(record, 'metadata', 'zbmath');
  const all = (...names: string[]) =>
    childrenNamed(document, ...names)
      .map((element) => textOf(element).trim())
      .filter((text) => text !== '' && !WITHHELD.test(text));
  const one = (name: string) => all(name)[0] ?? '';
  const [id] = /\d+$/.exec(one('document_id') || textOf(record, 'header', 'identifier').trim()) ?? [];
  if (!document || !id) return undefined;
  const preprints = all('links', 'link').flatMap(
    (link) => /arxiv\.org\/abs\/(.+?)(?:v\d+)?$/.exec(link)?.[1] ?? [],
  );
  return {
    id,
    kind: 'paper',
    type: TYPES[one('document_type')] ?? 'document',
    title: one('document_title'),
    locator: one('source').replace(/\s+/g, ' '),
    url: `${HOME}/${id}`,
    authors: one('author').split(';'),
    date: /^\d{4}/.exec(one('publication_year'))?.[0],
    msc: all('classifications', 'classification'),
    ids: {
      zbmath: all('zbl_id').filter((zbl) => /^\d{4}\.\d{5}$/.test(zbl)),
      doi: all('doi'),
      arxiv: preprints,
    },
    refs: all('references', 'reference', 'ref_id').filter((ref) => /^\d+$/.test(ref)),
  };
}
