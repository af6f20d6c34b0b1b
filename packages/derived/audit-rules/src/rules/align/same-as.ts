import { readHistory } from '@m2/prov';
import {
  ingestedSources,
  readCrosswalk,
  readSourceRecords,
  recordHash,
  sourcesWithRecords,
  systemOfSource,
  wantedIdForm,
} from '@m2/records';
import { quote } from '@m2/text';
import type { Audit, AuditRule } from '../../rule.js';
import { grouped, liveNodes } from '../nodes.js';
import { daysBeforeHead } from '../read-files.js';
import { missingRecords } from '../sources/inputs.js';

const MOST_DAYS = 90;

export const wellFormedIds: AuditRule = {
  id: 'A01',
  severity: 'hard',
  summary: 'Each value of same_as is an id of its system',
  explanation: `A value is the bare id, and never an address: \`Q505798\` for Wikidata, \`A000040\` for the OEIS, \`00DV\` for the Stacks Project, and a page's title for a wiki. \`null\` says that someone looked, and there is no such entry.`,
  *checkNode({ node, atField }) {
    for (const [system, id] of Object.entries(node.fields.same_as ?? {})) {
      const wanted = typeof id === 'string' && wantedIdForm(system, id);
      if (wanted)
        yield {
          ...atField(['same_as', system]),
          message: `${quote(id)} is not an id of ${system}`,
          remedy: `Write ${wanted}.`,
        };
    }
  },
};

export const confirmedIds: AuditRule = {
  id: 'A02',
  severity: 'soft',
  summary: `A person decides within ${MOST_DAYS} days on each same_as that an agent wrote`,
  explanation: `The decision is a line of \`registers/crosswalk.reg\`, which \`m2 align confirm\` writes. Days are counted from the agent's line in the provenance log to the date of HEAD.`,
  readsFields: ['same_as'],
  appliesTo: (audit) => claimsOf(audit).length > 0,
  async *checkInputs(audit) {
    const crosswalk = readCrosswalk(audit.root);
    for (const { tag, system, id } of claimsOf(audit)) {
      const decision = crosswalk.decisionOn(tag, 'same_as', system, id)?.decision;
      const subject = decision && decision !== 'rejected' ? undefined : audit.tree.open(tag);
      if (!subject) continue;
      const { writers } = readHistory(audit.root, subject.node);
      const line = writers.get(`same_as.${system}`) ?? writers.get('same_as');
      if (!line?.run || !((await daysBeforeHead(audit, line.at)) > MOST_DAYS)) continue;
      const message = `${line.agent} wrote this on ${line.at.slice(0, 10)}, and no person has confirmed it`;
      yield {
        ...subject.atField(['same_as', system]),
        message,
        remedy: `Check it, and run: m2 align confirm ${tag} ${system}`,
      };
    }
  },
};

export const livingIds: AuditRule = {
  id: 'A03',
  severity: 'soft',
  summary: 'Each same_as is still in the records of its system, as it was when a person decided on it',
  explanation: `A page is renamed, and an item is merged or rewritten. The rule looks in \`build/records/\`, for each system that the tree has imported, and never on the network. If only a slice was imported, an id outside it is reported too.`,
  readsFields: ['same_as'],
  appliesTo: (audit) => importedClaims(audit).size > 0,
  *checkInputs(audit) {
    const { root } = audit;
    const [crosswalk, here] = [readCrosswalk(root), sourcesWithRecords(root)];
    const absent: string[] = [];
    for (const [system, claims] of importedClaims(audit)) {
      const sources = ingestedSources(root).filter((source) => systemOfSource(source) === system);
      const lacking = sources.filter((source) => !here.includes(source));
      absent.push(...lacking);
      if (lacking.length > 0) continue;
      const hashes = new Map<string, string | undefined>(claims.map(({ id }) => [id, undefined]));
      for (const source of sources)
        for (const { value } of readSourceRecords(root, source))
          if (hashes.has(value.id)) hashes.set(value.id, recordHash(value));
      for (const { tag, id } of claims) {
        const [now, decided] = [hashes.get(id), crosswalk.decisionOn(tag, 'same_as', system, id)];
        const place =
          now && (!decided?.hash || decided.hash === now)
            ? undefined
            : audit.tree.open(tag)?.atField(['same_as', system]);
        if (!place) continue;
        const message = now
          ? `${quote(id)} has changed since the decision of ${decided?.date}`
          : `the records of ${system} do not have ${quote(id)}`;
        yield {
          ...place,
          message,
          remedy: `Look at it again. Then correct the id, or run: m2 align confirm ${tag} ${system}`,
        };
      }
    }
    if (absent.length > 0) throw missingRecords(absent);
  },
};

function claimsOf({ tree }: Audit) {
  return liveNodes(tree)
    .filter(({ path }) => tree.inScope(path))
    .flatMap(({ tag, fields }) =>
      Object.entries(fields?.same_as ?? {}).flatMap(([system, id]) => (id ? { tag, system, id } : [])),
    );
}

function importedClaims(audit: Audit) {
  const systems = ingestedSources(audit.root).map(systemOfSource);
  return grouped(
    claimsOf(audit).flatMap((claim) =>
      systems.includes(claim.system) ? [[claim.system, claim] as const] : [],
    ),
  );
}
