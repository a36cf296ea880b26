// node tools/checks/tidy.js BUILD...: runs clang-tidy on each of our files that has been compiled
// since it last passed. A file in several builds is checked in the first.
import { execFile, execFileSync } from 'node:child_process';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { relative, resolve } from 'node:path';
import { promisify } from 'node:util';

/** @typedef {{directory: string, command: string, file: string, output: string}} Compilation */

/** @param {string} path */
const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/**
 * The flags that decide what the code means. The rest are for one compiler, such as GCC's
 * precompiled header.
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
    : [`-isystem${process.env.CONDA_PREFIX}/include`];
  return [...ours, ...platform, '-w'];
}

/** @param {Compilation} compilation */
async function tidy({ command, directory, file, output }) {
  const object = resolve(directory, output);
  const stamp = `${object}.tidy`;
  if (modified(stamp) > Math.max(modified(object), modified(file), modified('.clang-tidy'))) return;
  try {
    await promisify(execFile)('clang-tidy', ['--quiet', file, '--', ...flagsOf(command)], { maxBuffer: 1 << 26 });
    writeFileSync(stamp, '');
  } catch (error) {
    const { stdout, message } = /** @type {Error & {stdout?: string}} */ (error);
    console.error(stdout || message);
    process.exitCode = 1;
  }
}

/** @type {Map<string, Compilation>} */
const byFile = new Map();
for (const build of process.argv.slice(2).reverse()) {
  for (const compilation of JSON.parse(readFileSync(`build/${build}/compile_commands.json`, 'utf8'))) {
    if (/^(core|web|tools|tests)\//.test(relative('.', compilation.file))) byFile.set(compilation.file, compilation);
  }
}
if (byFile.size === 0) throw new Error('The builds list none of our files.');

const queue = byFile.values();
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    for (const compilation of queue) await tidy(compilation);
  }),
);
