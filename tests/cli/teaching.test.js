// Works out the answers in the teaching guide from its own links.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { EXERCISE_LINKS, GUIDE } from '../docs.js';
import { evodoku, solveNatively } from '../fixtures.js';

const linkTo = (name) => EXERCISE_LINKS[['score', 'seeds', 'population', 'tournament', 'mate', 'easy', 'extreme'].indexOf(name)];
const assertSays = (words) => assert.ok(GUIDE.replace(/\s+/g, ' ').includes(words), `The guide should say: ${words}`);
const inWords = (items) => `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
const sum = (numbers) => numbers.reduce((a, b) => a + b);

/** For each configuration: its name, and how its runs went. */
function outcomes(...plan) {
  const configurations = new Map();
  for (const row of evodoku(['experiment', ...plan, '--csv', '--jobs', '0']).lines.slice(1)) {
    const fields = row.split(',');
    configurations.set(fields[2], [...(configurations.get(fields[2]) ?? []), { solved: +fields.at(-9), fitness: +fields.at(-4) }]);
  }
  return [...configurations].map(([name, runs]) => ({
    name,
    runs: runs.length,
    solved: sum(runs.map(({ solved }) => solved)),
    mean: (sum(runs.map(({ fitness }) => fitness)) / runs.length).toFixed(1),
  }));
}

test('exercise 1: the scores of the grid', () => {
  const { grid, score } = solveNatively(linkTo('score'));
  const distinct = (unitOf) => Array.from({ length: 9 }, (_, unit) => new Set([...grid].filter((digit, cell) => unitOf(cell) === unit)).size);
  const columns = distinct((cell) => cell % 9);
  const boxes = distinct((cell) => 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3));
  assertSays(`has fitness ${score}.`);
  assertSays(`The columns score ${inWords(columns)}.`);
  assertSays(`boxes give ${score} − ${sum(distinct((cell) => Math.floor(cell / 9)))} − ${sum(columns)} = ${sum(boxes)}.`);
});

test('exercise 2: the share of seeds that solve it', () => {
  const links = Array.from({ length: 30 }, (_, i) => `${linkTo('seeds')}&seed=${i + 1}`);
  const { records } = evodoku(['solve', '-', '--json', '--jobs', '0'], links.join('\n'));
  assertSays(`: ${records.filter(({ status }) => status === 'solved').length} of the seeds 1 to 30.`);
});

test('exercise 3: population', () => {
  const found = outcomes(linkTo('population'));
  assertSays(`Of ${found[0].runs} runs, populations of ${inWords(found.map(({ name }) => (+name).toLocaleString('en')))} solve ${inWords(found.map(({ solved }) => solved))}.`);
});

test('exercise 4: tournament size', () => {
  const found = outcomes(linkTo('tournament'));
  assertSays(`Sizes ${inWords(found.map(({ name }) => name))} solve ${inWords(found.map(({ solved }) => solved))} of ${found[0].runs}.`);
});

test('exercise 5: a random mate', () => {
  const [crossover, random, none] = outcomes(linkTo('mate'));
  assertSays(`falls from ${crossover.mean} to ${random.mean}, far below the ${none.mean} of no crossover.`);
});

test('exercise 6: what did the work', () => {
  assert.match(evodoku(['solve', linkTo('easy')]).stdout, /Logic alone filled all/);
  const { generations, evaluations, assignments } = solveNatively(linkTo('extreme'));
  const spelt = (number) => ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'][number];
  assertSays(`takes ${spelt(generations)} generations and ${spelt(evaluations)} evaluations, but ${assignments} assignments by repair`);
});


