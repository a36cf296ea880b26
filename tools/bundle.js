// node tools/bundle.js ENGINE.js OUTPUT.html: puts the whole app into one file.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

import { buildSync } from 'esbuild';

import { colours } from './theme.js';

const [engine, output] = process.argv.slice(2);

/** @param {string} relative */
const source = (relative) => fileURLToPath(new URL(`../${relative}`, import.meta.url));

/** @type {(entry: string, options: import('esbuild').BuildOptions) => string} */
const bundled = (entry, options) =>
  buildSync({ entryPoints: [source(entry)], bundle: true, minify: true, target: 'es2020', ...options, write: false }).outputFiles[0].text;

/**
 * A server's gzip does poorly on base 64, so the compression comes first. xz saves a quarter more.
 * @type {(input: Buffer, context: number) => string}
 */
const packed = (input, context) =>
  execFileSync('xz', ['--stdout', '--check=none', `--lzma2=preset=9e,dict=4MiB,lc=${context},pb=0`], { input, maxBuffer: Infinity }).toString('base64');

/** @type {Record<string, string>} */
const parts = {
  ...colours,
  icon: `data:image/svg+xml,${encodeURIComponent(readFileSync(source('assets/icon.svg'), 'utf8').trim())}`,
  notices: readFileSync(source('NOTICES.md'), 'utf8'),
  wasm: packed(readFileSync(engine.replace(/\.c?js$/, '.wasm')), 4),
  weights: packed(Buffer.concat(['borders', 'digits', 'sums'].map((name) => readFileSync(source(`assets/networks/${name}.bin`)))), 0),
  editor: packed(Buffer.from(bundled('web/js/code_mirror.js', { globalName: 'evodokuEditor' })), 4),
  // The xz decoder asks for Node's streams, which a browser has as globals.
  script: bundled('web/js/main.js', { alias: { 'emscripten-output': engine }, external: ['stream/web'], banner: { js: 'const require = () => globalThis;' } }),
};
for (const [name, text] of Object.entries(parts)) {
  if (/<\/script|<!--/i.test(text)) throw new Error(`The ${name} would break out of its element.`);
}
writeFileSync(output, readFileSync(source('shell.html'), 'utf8').replace(/{{([\w.]+)}}/g, (_, name) => parts[name]));
