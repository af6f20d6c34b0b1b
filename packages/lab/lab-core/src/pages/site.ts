import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { html, type Layout, renderPage } from '@m2/html';
import { createRenderer } from '@m2/markup';
import { ApiError, type Exchange, type Reply } from '@m2/methods';
import type { Core } from '../core.js';
import { verifiedResult } from '../record/results.js';
import { chatPage, chatsPage, suggestionsPage } from './chat.js';
import { computerPage, leaderboardPage, logPage } from './computers.js';
import { joinPage } from './join.js';
import { entryPage, notebookPage } from './notebook.js';
import { problemPage, problemsPage } from './problems.js';
import type { View, Visit } from './view.js';

export const ROUTES: readonly (readonly [RegExp, (visit: Visit) => Promise<View>])[] = [
  [/^$/, problemsPage],
  [/^problems\/([a-z0-9-]+)\/$/, problemPage],
  [/^notebook\/$/, notebookPage],
  [/^notebook\/(\d{1,9})\/$/, entryPage],
  [/^leaderboard\/$/, leaderboardPage],
  [/^computers\/([0-9a-f]{64})\/$/, computerPage],
  [/^chat\/$/, chatsPage],
  [/^chat\/([a-z0-9-]+)\/$/, chatPage],
  [/^suggestions\/$/, suggestionsPage],
  [/^log\/$/, logPage],
  [/^join\/$/, joinPage],
];

const NAVIGATION = ['Problems', 'Notebook', 'Leaderboard', 'Chat', 'Suggestions', 'Log', 'Join'].map(
  (label, at) => ({
    label,
    path: at === 0 ? '' : `${label.toLowerCase()}/`,
  }),
);

const ASSET = /^assets\/(site\.css|icon\.svg|fonts\/[\w-]+\.woff2)$/;
const ASSET_TYPES: Readonly<Record<string, string>> = {
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

const routeOf = (path: string) => ROUTES.find(([pattern]) => pattern.test(path));
const nothing = () => new ApiError('not_found', 'there is no such page');

/** The lab's pages, which need no script. Their links are relative, so a proxy may put them under any path. */
export function labPages(core: Core, options: { assets: string | undefined; publicUrl: string | undefined }) {
  const renderer = createRenderer();
  const layout: Layout = { title: core.name, assets: 'assets/', navigation: NAVIGATION };

  async function file(path: string): Promise<Reply | undefined> {
    const result = /^results\/([0-9a-f]{32})$/.exec(path)?.[1];
    if (result) {
      const { candidate } = await core.store.run((db) => verifiedResult(db, result));
      return { body: candidate, headers: { 'content-type': 'text/plain; charset=utf-8' } };
    }
    const asset = ASSET.exec(path)?.[1];
    if (!asset || !options.assets) return undefined;
    const body = await readFile(join(options.assets, asset)).catch(() => Promise.reject(nothing()));
    return { body, headers: { 'content-type': ASSET_TYPES[extname(asset)] } };
  }

  return async ({ request, call }: Exchange): Promise<Reply> => {
    if (request.method !== 'GET' && request.method !== 'HEAD') throw nothing();
    const [, path = '', search = ''] = /^\/?([^?]*)(.*)$/s.exec(request.url ?? '') ?? [];
    const root = '../'.repeat(path.split('/').length - 1);
    const page = (view: View, status = 200): Reply => ({
      status,
      headers: { 'content-type': 'text/html; charset=utf-8' },
      body: renderPage(layout, { path, root, ...view }),
    });
    if (routeOf(`${path}/`))
      return { status: 302, headers: { location: `${root}${path}/${search}` }, body: '' };
    try {
      const [pattern, view] = routeOf(path) ?? [];
      if (!pattern || !view) return (await file(path)) ?? (await Promise.reject(nothing()));
      const url = options.publicUrl ?? `http://${call.header('host')}`;
      const subject = pattern.exec(path)?.[1] ?? '';
      return page(await view({ core, renderer, root, url, subject, query: new URLSearchParams(search) }));
    } catch (error) {
      const refusal = ApiError.from(error);
      if (refusal?.code !== 'not_found') throw error;
      return page(
        { title: 'Not found', main: html`<h1>Not found</h1><p>Sorry: ${refusal.message}.</p>` },
        404,
      );
    }
  };
}
