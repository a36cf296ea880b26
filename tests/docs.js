// The manual's pages and their links, for the tests that check them.
import { readFileSync, readdirSync } from 'node:fs';

import { pathTo } from './fixtures.js';

const PAGES = ['README.md', ...readdirSync(pathTo('docs')).filter((name) => name.endsWith('.md')).map((name) => `docs/${name}`)].map(pathTo);

/** Each is the page that it stands on, a path and what follows the #. */
const LINKS = PAGES.flatMap((page) => [...readFileSync(page, 'utf8').matchAll(/(?:\]\(|src=")(?!http)([^)"\s]+)[)"]|^\[[^\]]+\]: (\S+)$/gm)].map((match) => [page, ...(match[1] ?? match[2]).split('#')]));
const isApp = ([, path]) => path.endsWith('.html');

export const DOC_LINKS = LINKS.filter((link) => !isApp(link));
export const APP_LINKS = LINKS.filter(isApp).map(([, , fragment]) => `#${fragment}`);
