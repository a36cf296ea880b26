// The manual's pages and their links, for the tests that check them.
import { readFileSync, readdirSync } from 'node:fs';

import { pathTo } from './fixtures.js';

const names = ['README.md', 'CHANGELOG.md', ...readdirSync(pathTo('docs')).filter((name) => name.endsWith('.md')).map((name) => `docs/${name}`)];
export const PAGES = names.map((name) => ({ name, path: pathTo(name), text: readFileSync(pathTo(name), 'utf8') }));

/** Each is the page that it stands on, a path and what follows the #. */
export const DOC_LINKS = PAGES.flatMap(({ path, text }) => [...text.matchAll(/\]\((?!http)([^)\s]+)\)/g)].map(([, link]) => [path, ...link.split('#')]));

export const GUIDE = PAGES.find(({ name }) => name === 'docs/teaching.md').text;
export const EXERCISE_LINKS = [...GUIDE.matchAll(/^ +(#\S+)$/gm)].map(([, link]) => link);
export const LESSON_NAMES = [...GUIDE.matchAll(/^\d+\. `([\w-]+)`:/gm)].map(([, name]) => name);
export const FRAME_LINK = /src="[^#"]*(#[^"]+)"/.exec(GUIDE)[1];
