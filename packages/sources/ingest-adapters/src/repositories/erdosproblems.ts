import type { Adapter, Item } from '@m2/ingest';
import { onGitHub } from '../github.js';
import { textAt, textsAt, valueAt } from '../values.js';
import { yamlItemsOf } from '../yaml.js';

const REPOSITORY = onGitHub('teorth/erdosproblems', 'main');
const HOME = 'https://www.erdosproblems.com';
const PATH = 'data/problems.yaml';

export const erdosProblems: Adapter = {
  source: {
    id: 'erdosproblems',
    name: 'Erdős problems',
    kind: 'database',
    home: HOME,
    licence: 'Apache-2.0',
    licenceAt: REPOSITORY.page('LICENSE'),
    authored: 'human',
    channel: 'git',
    attribution: `The Erdős problem database, ${REPOSITORY.home}, Apache License 2.0`,
  },
  name: 'erdosproblems/1',
  url: REPOSITORY.archive,
  reads: PATH,
  *read(snapshot) {
    for (const { item, line } of yamlItemsOf(snapshot, PATH, faultOf)) yield itemOf(item, line);
  },
};

/** Older versions have only `status`, which joins the informal and the formal one, as in `proved (Lean)`. */
function statusOf(problem: unknown): unknown {
  return valueAt(problem, 'informal_status') ?? valueAt(problem, 'status');
}

function faultOf(problem: unknown): string | undefined {
  const number = textAt(problem, 'number');
  if (!/^\d+(?:-\d+)?$/.test(number)) return 'the problem has no number';
  return textAt(statusOf(problem), 'state') ? undefined : `problem ${number} has no status`;
}

function itemOf(problem: unknown, line: number): Item {
  const [id, comment, prize] = [
    textAt(problem, 'number'),
    textAt(problem, 'comments'),
    textAt(problem, 'prize'),
  ];
  const numbered = `Erdős Problem ${id}`;
  // The field holds the short name, or else this one remark.
  const isAmbiguous = comment === 'ambiguous statement';
  const formalized = textAt(problem, 'formalized', 'state');
  return {
    id,
    kind: 'problem',
    type: 'problem',
    title: (!isAmbiguous && comment) || numbered,
    aliases: [numbered],
    locator: `${PATH}:${line}`,
    url: `${HOME}/${id}`,
    ids: { erdos: [id] },
    related: { oeis: textsAt(problem, 'oeis').filter((each) => /^A\d{6}$/.test(each)) },
    extra: {
      status: textAt(statusOf(problem), 'state').replace(/ \(.*\)$/, ''),
      status_date: textAt(statusOf(problem), 'last_update'),
      formal_status: textAt(problem, 'formal_status', 'state'),
      formal_proof: textAt(problem, 'formal_status', 'url'),
      formalized: formalized && formalized === 'yes',
      ambiguous: isAmbiguous || undefined,
      prize: prize === 'no' ? undefined : prize,
      tags: textsAt(problem, 'tags'),
      posed_by: 'Paul Erdős',
    },
  };
}
