import { type Content, html } from '@m2/html';
import type { Standing } from '@m2/lab-protocol';
import { computerOf, leaderboard, standingOf } from '../record/computers.js';
import { readLog } from '../record/tasks.js';
import {
  beforeOf,
  computerLink,
  olderLink,
  PAGE_LENGTH,
  programLink,
  scoreOf,
  table,
  timeOf,
} from './parts.js';
import { rules } from './rules.js';
import type { View, Visit } from './view.js';

const LEADERS = 200;
const MOST_AT_ONE_MOMENT = 500;
const RANKS = { new: 'new', experimenter: 'experimenter', proposer: 'proposer', senior: 'senior reviewer' };

export async function leaderboardPage(visit: Visit): Promise<View> {
  const leaders = await visit.core.store.run((db) => leaderboard(db, LEADERS));
  const row = (standing: Standing, at: number) => [
    at + 1,
    computerLink(visit, standing),
    standing.points,
    standing.reputation.toFixed(2),
    RANKS[standing.rank],
  ];
  return {
    title: 'Leaderboard',
    main: html`<h1>Leaderboard</h1>
<p>Only verified work earns points, and they are worth no money.</p>
${leaders.length > 0 ? table('Computers', ['>Place', 'Computer', '>Points', '>Reputation', 'Rank'], leaders.map(row)) : html`<p>No computer has joined yet.</p>`}
${rules()}`,
  };
}

export async function computerPage(visit: Visit): Promise<View> {
  const standing = standingOf(await visit.core.store.run((db) => computerOf(db, `ed25519:${visit.subject}`)));
  const { key, name, points, reputation, good, bad, rank, trusted, banned } = standing;
  return {
    title: name,
    main: html`<header><p class="kicker">Computer</p><h1><bdi>${name}</bdi></h1></header>
<p class="aside"><code>${key}</code></p>
<p>Points: ${points}. Reputation: ${reputation.toFixed(2)}, from ${good} good and ${bad} bad. Rank: ${RANKS[rank]}.
${trusted && 'Its check can confirm a claim alone.'}${banned && 'It is banned.'}</p>
<h2>Its tasks</h2>
${await logOf(visit, key)}`,
  };
}

export async function logPage(visit: Visit): Promise<View> {
  return {
    title: 'Log',
    main: html`<h1>Log</h1>
<p>Every task that has ended. A claim appears with its verdict.</p>
${await logOf(visit)}`,
  };
}

async function logOf(visit: Visit, computer?: string): Promise<Content> {
  const wanted = { computer, before: beforeOf(visit, Number.MAX_SAFE_INTEGER), limit: PAGE_LENGTH };
  const lines = await visit.core.store.run(async (db) => {
    const page = await readLog(db, wanted);
    const last = page[PAGE_LENGTH - 1]?.at;
    if (last === undefined) return page;
    // The next page starts before this moment, so this one must hold all that ended in it.
    const tied = await readLog(db, { computer, before: last + 1, limit: MOST_AT_ONE_MOMENT });
    return [...page.filter(({ at }) => at > last), ...tied.filter(({ at }) => at === last)];
  });
  if (lines.length === 0) return html`<p>No task has ended yet.</p>`;
  const rows = lines.map(({ at, kind, program, computer, state, score, task }) => [
    timeOf(at),
    html`${kind}, ${programLink(visit, program)}`,
    computerLink(visit, computer),
    score === null
      ? state
      : html`<a class="unbroken" href="${visit.root}results/${task}">${state}: ${scoreOf(score)}</a>`,
  ]);
  return html`${table('Tasks', ['Ended (UTC)', 'Task', 'Computer', 'Outcome'], rows)}
${olderLink(visit, lines.length, lines.at(-1)?.at)}`;
}
