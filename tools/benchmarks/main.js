import { cpus } from 'node:os';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';

import { chromium } from '@playwright/test';

import { launchOptions } from '../chromium.js';
import { benchBreeding } from './breeding.js';
import { benchHints } from './hints.js';
import { benchPage, benchSolveButton, openPage } from './page.js';
import { benchPictures } from './pictures.js';
import { benchLoop, benchOneMax, benchOptima } from './problems.js';
import { generatedSets, readPuzzles, shuffled } from './puzzles.js';
import { benchAblation, benchSolving, benchThroughput } from './solving.js';
import { benchStart } from './start.js';
import { benchLab } from './workers.js';

const USAGE = `Usage: tools/bench [FILE...] [OPTION...]

Solves the puzzles of each file, or puzzles that it generates, and checks every answer.

  --peer COMMAND    also run this solver: it reads one puzzle a line, and prints
                    "SOLUTION SECONDS" for each, or "- SECONDS" if it gave up; may be repeated
  --peer-first N    give the peer only the first N puzzles of each file
  --limit SECONDS   the time that an unsolved puzzle counts as (default 20)
  --seed N          the seed of the runs and of --shuffle (default 1)
  --shuffle         relabel and reorder each puzzle first
  --set KEY=VALUE   a preset or setting for our solver; may be repeated

In place of that:

  --ablation N      switch off each part of the preset in turn, over N seeds
  --hints           play each puzzle to the end by hints, and time them
  --click           time the page's Solve button on the first file
  --pictures        time the page's reading of each file, which is a picture
  --page MINUTES    measure the page itself, with a memory test this long
  --start           time the page's start, beside each file, which is another build of it
  --lab             measure the Lab's workers, and time its quick experiments

On the other problems:

  --optima          run memetic over ten seeds, with and without crossover, and price its answers;
                    each file is a TSPLIB tour or a knapsack, given as FILE=OPTIMUM
  --onemax          count textbook's evaluations a second on 1,000 bits; each peer is given
                    "uniform" or "two-point", and prints "EVALUATIONS SECONDS"
  --loop            the same for the GA in tools/benchmarks/loop.py; each peer is given "loop"
  --breed           make a puzzle to each pattern of each file, which each peer is given too; with
                    no file, make puzzles for each technique, and killers`;

async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      peer: { type: 'string', multiple: true, default: [] },
      'peer-first': { type: 'string', default: 'Infinity' },
      limit: { type: 'string', default: '20' },
      seed: { type: 'string', default: '1' },
      shuffle: { type: 'boolean' },
      set: { type: 'string', multiple: true, default: [] },
      ablation: { type: 'string' },
      hints: { type: 'boolean' },
      click: { type: 'boolean' },
      pictures: { type: 'boolean' },
      page: { type: 'string' },
      start: { type: 'boolean' },
      lab: { type: 'boolean' },
      optima: { type: 'boolean' },
      onemax: { type: 'boolean' },
      loop: { type: 'boolean' },
      breed: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(USAGE);
  const options = { seed: Number(values.seed), limit: Number(values.limit), settings: Object.fromEntries(values.set.map((pair) => pair.split('='))) };
  if (values.optima) return benchOptima(positionals, options);

  const generated = positionals.length === 0 || values.breed || values.page || values.pictures || values.start;
  const sets = (generated ? generatedSets() : positionals.map((path) => ({ name: basename(path), puzzles: readPuzzles(path) }))).map(({ name, puzzles }) => ({
    name,
    puzzles: values.shuffle ? shuffled(puzzles, options.seed) : puzzles,
  }));
  if (values.hints) return benchHints(generated ? sets.slice(0, 2) : sets);
  if (values.ablation) return benchAblation(sets, options, Number(values.ablation));

  const browser = await chromium.launch(launchOptions);
  try {
    console.log(`${cpus()[0].model}, ${cpus().length} cores, Chromium ${browser.version()}`);
    if (values.start) return await benchStart(browser, positionals);
    if (values.lab) return await benchLab(browser);
    if (values.pictures) return await benchPictures(browser, positionals);
    if (values.click) return await benchSolveButton(browser, sets[0], options);
    if (values.page) return await benchPage(browser, [sets[0].puzzles[0], sets[2].puzzles[0]], Number(values.page));
    const page = await openPage(browser, `#p=${'0'.repeat(16)}`);
    if (values.onemax) return await benchOneMax(page, values.peer, options);
    if (values.breed) return await benchBreeding(page, positionals, values.peer, options);
if (values.loop) return await benchLoop(page, values.peer, options);
    await benchSolving(page, sets, options, { commands: values.peer, first: Number(values['peer-first']) });
    if (generated) await benchThroughput(page, sets[0].puzzles.slice(0, 10));
  } finally {
    await browser.close();
  }
}

await main().catch((error) => {
  console.error(`tools/bench: ${error.message}`);
  process.exitCode = 1;
});
