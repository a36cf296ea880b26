// node tools/checks/tidy.js [--full] BUILD...: runs clang-tidy on each folder of ours that has been
// compiled since it last passed. A folder in several builds is checked in the first.
// With --full it takes each file alone, which shows a missing #include and lets the static analyser in.
import { execFile, execFileSync } from 'node:child_process';
import { existsSync, globSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { parseArgs, promisify } from 'node:util';

/** @typedef {{directory: string, command: string, file: string, output: string}} Compilation */
/** @typedef {{compilation: Compilation, file: string, sources: string[]}} Job */

const { values, positionals: builds } = parseArgs({ allowPositionals: true, options: { full: { type: 'boolean' } } });
const OURS = new RegExp(`^${resolve('.').replace(/[^\w/-]/g, '\\$&')}/(core|web|tools|tests)/`);

/** @param {string} path */
const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/**
 * The flags that decide what the code means. The rest are for one compiler.
 * @param {string} command
 * @returns {string[]}
 */
function flagsOf(command) {
  const words = (command.match(/(?:\\.|"(?:\\.|[^"\\])*"|[^\s"\\])+/g) ?? []).map((word) =>
    word.replace(/\\(.)|"/g, (_, escaped) => escaped ?? ''),
  );
  const ours = words.filter((word, i) => /^-(I|D|m|std=|isystem|fno-exceptions)/.test(word) || words[i - 1] === '-isystem');
  const platform = words[0].endsWith('em++')
    ? execFileSync(words[0], ['--cflags'], { encoding: 'utf8' }).trim().split(/\s+/)
    : ['-ccc-install-dir', `${process.env.CONDA_PREFIX}/bin`, `-isystem${process.env.CONDA_PREFIX}/include`];
  return [...ours, ...platform, '-w'];
}

/**
 * Our sources in a compiled file: itself, or those that CMake has joined in it.
 * @param {string} file
 * @returns {string[]}
 */
function sourcesIn(file) {
  const joined = basename(dirname(file)) === 'Unity';
  const files = joined ? [...readFileSync(file, 'utf8').matchAll(/^#include "(.+)"/gm)].map(([, path]) => path) : [file];
  return files.filter((path) => OURS.test(path));
}

/** @type {(path: string) => string} */
const configFor = (path) => (existsSync(join(path, '.clang-tidy')) ? join(path, '.clang-tidy') : configFor(dirname(path)));

/** @param {Job} job */
async function tidy({ compilation, file, sources }) {
  const object = resolve(compilation.directory, compilation.output);
  const stamp = `${object}.${basename(file)}.${values.full ? 'analysed' : 'tidy'}`;
  const config = configFor(dirname(sources[0]));
  if (modified(stamp) > Math.max(...[object, config, '.clang-tidy', import.meta.filename].map(modified))) return;
  const options = [`--config-file=${config}`, `--header-filter=${OURS.source}`, ...(values.full ? [] : ['--checks=-clang-analyzer-*'])];
  try {
    await promisify(execFile)('build/tidy/bin/clang-tidy', ['--quiet', ...options, file, '--', ...flagsOf(compilation.command)], { maxBuffer: 1 << 26 });
    writeFileSync(stamp, '');
  } catch (error) {
    const { stdout, message } = /** @type {Error & {stdout?: string}} */ (error);
    console.error(stdout || message);
    process.exitCode = 1;
  }
}

/** @type {Job[]} */
const jobs = [];
const seen = new Set();
for (const build of builds) {
  for (const compilation of JSON.parse(readFileSync(`build/${build}/compile_commands.json`, 'utf8'))) {
    const sources = sourcesIn(compilation.file).filter((source) => !seen.has(source));
    for (const source of sources) seen.add(source);
    if (values.full) jobs.push(...sources.map((file) => ({ compilation, file, sources: [file] })));
    else if (sources.length > 0) jobs.push({ compilation, file: compilation.file, sources });
  }
}
const missed = globSync('{core,web,tools,tests}/**/*.cpp').filter((path) => !seen.has(resolve(path)) && !path.startsWith('tests/package/'));
if (missed.length > 0) throw new Error(`No build compiles ${missed.join(', ')}.`);

const queue = jobs.values();
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    for (const job of queue) await tidy(job);
  }),
);
