// node tools/site.js FOLDER [ADDRESS]: the built page, with what a host adds to it.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { colours } from './theme.js';

const [folder, address] = process.argv.slice(2);
if (address && !(URL.canParse(address) && /^https?:\/\/[^?#]+$/.test(address))) {
  console.error(`The address must be that of a folder, such as https://example.org/evodoku/, not "${address}".`);
  process.exit(2);
}

/** @param {string} relative */
const source = (relative) => new URL(`../${relative}`, import.meta.url);

const manifest = {
  name: 'Evodoku',
  start_url: './',
  display: 'standalone',
  background_color: colours['light.page'],
  theme_color: colours['light.card'],
  icons: ['any', 'maskable'].map((purpose) => ({ src: 'icon.png', sizes: '512x512', type: 'image/png', purpose })),
};

// Most chat programs take only a whole address for the picture.
const preview = address ? new URL('preview.png', address.replace(/(\/|\/index\.html)?$/, '/')).href.replaceAll('&', '&amp;') : 'preview.png';
const tags = [
  'link rel="manifest" href="manifest.json"',
  'link rel="apple-touch-icon" href="icon.png"',
  `meta property="og:image" content="${preview}"`,
  'meta property="og:image:alt" content="A Sudoku beside the map of the grids that are evolving to solve it"',
  'meta name="twitter:card" content="summary_large_image"',
];

mkdirSync(folder, { recursive: true });
const page = readFileSync(source('build/web/index.html'), 'utf8');
writeFileSync(join(folder, 'index.html'), page.replace('<style>', () => `${tags.map((tag) => `<${tag} data-hosted />\n    `).join('')}<style>`));
writeFileSync(join(folder, 'manifest.json'), JSON.stringify(manifest));
for (const [name, from] of Object.entries({ 'service-worker.js': 'web/js/service_worker.js', 'icon.png': 'assets/icon.png', 'preview.png': 'docs/images/evolve.png' })) {
  copyFileSync(source(from), join(folder, name));
}
