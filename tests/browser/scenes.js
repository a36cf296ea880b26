// Every kind of screen, for the checks that must hold on all of them.
import { EASY, EVERY_RULE, HARD, packed } from '../fixtures.js';

const RUN = `#p=${HARD}&preset=geometric&population=200&until=1200`;
const LAB = `#v=1&view=lab&preset=geometric&population=100&vary=crossover:pmx,order&vary=mutation:none,swap&puzzle=${HARD}&runs=2&budget=2000`;

/** A name, a link, words that show when it is ready, and the controls to press then. */
const SCENES = [
  ['progress', RUN, /Paused/, 'All settings'],
  ['menu', RUN, /Paused/, 'Crossover'],
  ['prompt', RUN, /Paused/, 'Type Population'],
  ['birth', `${RUN}&inspect=birth`, /Parent A/, 'Next stage'],
  ['score', `${RUN}&inspect=score`, /Rows 81/],
  ['population', `${RUN}&inspect=population`, /Histogram/, 'Show the true solution'],
  ['parents', `${RUN}&inspect=parents`, /children lie/],
  ['ancestry', `#p=${HARD}&preset=cellular&inspect=ancestry&run=1`, /evolved digits/, 'Next event'],
  ['tile', RUN, /Paused/, 'Population map'],
  ['changes', `${RUN}&edits=3:crossover:pmx,90:mutation-rate:0.1`, /since generation 3/],
  ['race', `${RUN}&inspect=race`, /Start the race/],
  ['code', `#p=${HARD}&preset=textbook&inspect=code&run=1&script=${packed('print("Hello")\ndef fitness(grid):\n    return grid[9]')}`, /IndexError/],
  ['drafts', `${RUN}&inspect=code`, /Run my code/, 'My drafts'],
  ['charts', RUN, /Paused/, 'Share', 'Export', 'Export the charts or the history'],
  ['25x25', `#p=${'1'.padEnd(625, '0')}&run=1&colour=red`, /Solved/],
  ['editor', `#view=edit&p=${'11'.padEnd(256, '0')}`, /given twice/],
  ['doubts', `#view=edit&p=${HARD}&cell=3&doubt=3,10`, /in doubt/],
  ['play', `#view=play&p=${HARD}&entries=${'3'.padEnd(81, '0')}`, /to go/, 'Check'],
  ['variant', `#view=play&p=${EVERY_RULE}`, /dashed cage/],
  ['variant’s score', `#p=${EVERY_RULE.replace(/arrow.*_/, '')}&preset=blocks&until=500&inspect=score`, /− killer/],
  ['hint', `#view=play&p=${EASY}`, /to go/, 'Hint', 'Hint'],
  ['continue', RUN, /Paused/, 'Open', 'Continue'],
  ['puzzle', RUN, /Paused/, 'Open', 'If text is read wrongly'],
  ['library', RUN, /Paused/, 'Open', 'Library'],
  ['generator', RUN, /Paused/, 'Open', 'Make'],
  ['share', RUN, /Paused/, 'Share'],
  ['export', RUN, /Paused/, 'Share', 'Export'],
  ['shortcuts', RUN, /Paused/, 'About', 'Keyboard shortcuts'],
  ['about', RUN, /Paused/, 'About'],
    ['inspectors', RUN, /Paused/, 'Look at'],
  ['problems', '#problem=onemax&until=300', /Paused/, 'Open'],
  ['phrase', '#problem=phrase&until=300&inspect=birth', /Parent A/, 'Next stage'],
  ['knapsack', '#problem=knapsack&until=300&inspect=population', /Histogram/],
  ['landscape', '#problem=rastrigin&until=300&inspect=parents', /children lie/],
  ['cities', '#problem=tsp&size=12&until=300', /Paused/, 'Edit'],
  ['trap', '#problem=trap&size=20&until=300', /Paused/, 'Edit'],
  ['lessons', '#view=learn', /How evolution solves/],
  ['glossary', '#view=learn', /How evolution solves/, 'Glossary'],
  ['exercise', '#view=learn&lesson=write-fitness', /Score a grid/, 'Check and run'],
  ['prediction', '#view=learn&lesson=fitness&step=3', /1,000 random grids/],
  ['change', '#view=learn&lesson=fitness&step=4', /Out of budget/],
  ['lab', '#view=lab', /One run proves nothing/, 'Does crossover help?'],
  ['plan', LAB, /Run the experiment/],
  ['results', `${LAB}&run=1`, /Finished 8 runs/, 'Spread and time'],
  ['report', `${LAB}&run=1`, /Finished 8 runs/, 'Export', 'Single charts'],
  ['kept', '#view=lab', /Your experiments/],
  ['delete', '#v=1&view=lab', /Your experiments/, /^Delete /],
    ['a problem’s plan', '#view=lab&problem=sphere&vary=encoding:real,gray', /Run the experiment/],
  ['own puzzles', LAB, /Run the experiment/, 'Add puzzles', 'Paste or type'],
];

/** Goes to each scene in turn, and calls back with its name. */
export async function visitScenes(app, check) {
  await app.open();
  await check('first visit');
  await app.open(RUN);
  for (const [name, link, ready, ...presses] of SCENES) {
    await app.page.evaluate((fragment) => (location.hash = fragment), link);
    await app.frames();
    await app.shows(ready);
    for (const label of presses) await app.click(label);
    await app.frames();
    await check(name);
  }
}
