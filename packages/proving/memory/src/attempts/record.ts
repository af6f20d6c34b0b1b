import { M2Error } from '@m2/diagnostics';
import { templateOf } from '@m2/fingerprint';
import type { Admit, Core } from '../core.js';
import { insertAll, selectEach, worldKeyOf } from '../rows.js';
import type { Db, Row } from '../schema.js';
import type { InputOf, Observation, ResultOf } from '../types.js';
import { type Change, derive } from './derived.js';
import { familyOf, type Located, locate, namesAt, patternKeyOf } from './locate.js';
import { emptyRollup, fold, hasFailures } from './rollup.js';

interface Sighting {
  readonly observation: Observation;
  readonly located: Located;
  readonly state: string;
}

/** For each key and state. Further families share one rollup, so that no flood slows a lookup. */
const MOST_FAMILIES = 48;
const ERROR_LENGTH = 160;

export async function record(
  core: Core,
  input: InputOf<'record'>,
  admit: Admit,
): Promise<ResultOf<'record'>> {
  const { name: agent, model = '', generation = 0 } = input.agent;
  const sightings = sightingsOf(input);
  return core.store.transact(async (db) => {
    const { id: author } = await admit(db, { observations: sightings.length, generation });
    const at = core.now();
    const { states, unseen } = await noteStates(db, input.world, sightings, at);
    const rollups = await rollupsOf(
      db,
      [...states.keys()].filter((id) => !unseen.has(id)),
      author,
    );
    const records: Row<'records'>[] = [];
    const observations = sightings.map(({ observation, located, state }) => {
      const { tactic, outcome, scope, recalled, verified } = observation;
      const { ms = 0, budget_ms: budgetMs = 0, found_ms: foundMs } = observation;
      const { rollup, family } = rollups.open(
        states.get(state) as Row<'states'>,
        observation.family ?? familyOf(tactic),
      );
      const template = templateOf(tactic.trim(), namesAt(located, located.places));
      const made = { author, agent, model, generation, outcome, ms, budgetMs, template };
      const error = observation.error && Array.from(observation.error).slice(0, ERROR_LENGTH).join('');
      const promoted = fold(
        rollup,
        { ...made, scope, error, foundMs, recalled, verified },
        unseen.delete(state),
      );
      if (promoted)
        records.push({ id: `${state}${family} ${rollup.records}`, reason: promoted, at, ...made });
      return { state, structural: located.print.structural, promoted };
    });
    await insertAll(db, 'records', records);
    await rollups.save();
    return { observations };
  });
}

function sightingsOf({ world, observations }: InputOf<'record'>): Sighting[] {
  const worldKey = worldKeyOf(world);
  const known = new Map<string, Located>();
  return observations.map((observation, place) => {
    const key = `${observation.terms?.hash} ${observation.goal}`;
    try {
      const located = known.get(key) ?? locate(observation);
      known.set(key, located);
      return { observation, located, state: (located.terms ?? located.form) + worldKey };
    } catch (error) {
      throw error instanceof M2Error
        ? new M2Error('invalid', `observation ${place + 1}: ${error.message}`, error)
        : error;
    }
  });
}

async function noteStates(db: Db, world: string, sightings: readonly Sighting[], at: number) {
  const ids = sightings.map(({ state }) => state);
  const known = await selectEach(ids, (some) =>
    db.selectFrom('states').selectAll().where('id', 'in', some).execute(),
  );
  const states = new Map(known.map((state) => [state.id, state]));
  const unseen = new Map<string, Row<'states'>>();
  const [forms, spellings] = [new Map<string, Row<'forms'>>(), new Set<string>()];
  for (const { observation, located, state: id } of sightings) {
    const { print, exact, form, terms, places } = located;
    if (!states.has(id)) {
      const state = { id, world, exact, pattern: patternKeyOf(print), goal: observation.goal };
      for (const all of [states, unseen]) all.set(id, state);
    }
    if (states.get(id)?.exact !== exact) spellings.add(exact + id);
    if (terms) forms.set(form + id, { id: form + id, places: JSON.stringify(places) });
  }
  await insertAll(db, 'states', unseen.values());
  await insertAll(db, 'forms', forms.values());
  await insertAll(
    db,
    'spellings',
    [...spellings].map((id) => ({ id, at })),
    'at',
  );
  return { states, unseen };
}

async function rollupsOf(db: Db, states: readonly string[], author: number) {
  const rows = await selectEach(states, (some) =>
    db.selectFrom('rollups').selectAll().where('state', 'in', some).execute(),
  );
  const stored = new Map(rows.map((row) => [row.id, row]));
  const opened = new Map<string, number>();
  const count = (state: string) => opened.set(state, (opened.get(state) ?? 0) + 1);
  for (const { state, opener } of rows) if (opener === author) count(state);
  const changes = new Map<string, Change>();
  return {
    open(state: Change['state'], wanted: string): Change {
      const exists = (family: string) => stored.has(state.id + family) || changes.has(state.id + family);
      const family = exists(wanted) || (opened.get(state.id) ?? 0) < MOST_FAMILIES ? wanted : 'other';
      const id = state.id + family;
      const known = changes.get(id);
      if (known) return known;
      const sums = stored.get(id)?.sums;
      if (!sums) count(state.id);
      const rollup = sums ? JSON.parse(sums) : emptyRollup();
      const change = {
        state,
        family,
        rollup,
        hadFailures: hasFailures(rollup),
        hadClosed: rollup.counts.closed > 0,
      };
      changes.set(id, change);
      return change;
    },
    async save() {
      const written = [...changes].map(([id, { state, family, rollup }]) => {
        return { id, state: state.id, family, opener: author, sums: JSON.stringify(rollup) };
      });
      await insertAll(db, 'rollups', written, 'sums');
      await derive(db, [...changes.values()]);
    },
  };
}
