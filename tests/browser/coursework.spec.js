import { readFileSync } from 'node:fs';

import { evodoku, packed, pathTo } from '../fixtures.js';
import { PHONE, expect, test } from './app.js';

const textOf = (path) => readFileSync(pathTo(path), 'utf8');
const MODEL = textOf('tests/data/answers/first-ga.py');
const valueOf = async (app, label, accept) => (await app.find(label, accept)).value;
const fragmentOf = (link) => link.slice(link.indexOf('#'));
const natively = (link) => evodoku(['evolve', link, '--json']).records[0];

async function fill(app, label, text) {
  await app.click(label);
  await app.page.keyboard.press('ControlOrMeta+A');
  await app.page.keyboard.insertText(text);
  await expect.poll(() => valueOf(app, label)).toBe(text);
}

async function chooseFiles(app, label, files) {
  const chooser = app.page.waitForEvent('filechooser');
  await app.click(label);
  await (await chooser).setFiles(Object.entries(files).map(([name, text]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })));
}

async function downloaded(app, label) {
  const download = app.page.waitForEvent('download');
  await app.click(label);
  return readFileSync(await (await download).path(), 'utf8');
}

test('a problem typed over a Sudoku gets its data file, runs, and outlasts a reload and Back', async ({ app, page }) => {
  await app.open(`#p=${'0'.repeat(16)}&inspect=code`);
  await fill(app, 'Python', textOf('tests/data/coursework/cities.py'));
  await app.click('Run my code');
  await app.shows(/Line 6: NameError: name 'DATA'/);
  await chooseFiles(app, 'Add a data file', { 'cities.csv': textOf('tests/data/coursework/cities.csv') });
  const state = await app.reaches('solved');
  expect(state).toMatchObject({ problem: 'own', digest: natively(state.link).digest });

  await app.reload();
  expect((await app.reaches('solved')).digest).toBe(state.digest);
  await app.shows(/a permutation of 24/);
  for (const inspector of ['Birth', 'Fitness', 'Population', 'Parents', 'Ancestry', 'Race']) await app.inspect(inspector);
  await page.goBack();
  await expect.poll(async () => (await app.state()).problem).toBe('sudoku');
  expect(await valueOf(app, 'Python')).toContain('def pmx');
});

test('a loop of one’s own can be paused, even an endless one, and replays natively', async ({ app }) => {
  await app.open('#problem=onemax&size=30&inspect=code');
  await fill(app, 'Python', 'def evolve(evaluate, report):\n    report([[0] * 30])\n    while True:\n        sorted(range(9))\n');
  await app.click('Run my code');
  await app.click('Pause');
  await app.reaches('paused');

  await fill(app, 'Python', '');
  await app.click('Add an example');
  await app.click('evolve');
  await app.click('Run my code');
  const state = await app.reaches('solved');
  expect(natively(state.link).digest).toBe(state.digest);
  await app.shows(/The script's own loop made/);
  await app.click('Population map');
  await app.shows(/Of the 30 bits/);
  await app.inspect('Birth');
  await app.shows(/breeds out of the engine's sight/);

  await app.click('Lab');
  await app.click('Ask your own question');
  await app.type('Seeds', '3');
  await app.click('Run the experiment');
  await app.shows(/script's loop[^]*built-in GA|built-in GA[^]*script's loop/);
  await app.shows(/Every run solved/);
});

test('an assignment is set, done, handed in and marked', async ({ app, page }) => {
  const problem = 'GENOME = ("bits", 100)\nTARGET = 100\n\n\ndef fitness(genome):\n    return sum(genome)\n';
  await app.open(`#problem=own&source=${packed(problem + MODEL)}&inspect=code`);
  await app.click('Share');
  await app.click('For a class');
  await app.click('Set it as an assignment');
  await fill(app, 'Title', 'Week <1>');
  await fill(app, 'Task', 'Write a GA.\nWhy does it work?');
  await app.type('Seeds tried', '3');
  await app.type('Evaluations', '10,000');
  await app.reload();
  await app.click('Check my answer');
  await app.shows(/It passes: 3 of 3 seeds/);
  await app.shows(/within 10,000 evaluations with 3 of 3 seeds/);
  expect(await valueOf(app, 'The problem', ({ role }) => role === 'console')).not.toContain('tournament');
  expect((await app.find('Large QR code')).disabled).toBe(false);
  const link = await valueOf(app, 'Link');

  const student = await app.anotherTab();
  await student.open(fragmentOf(link));
  await student.shows(/Write a GA\.\nWhy does it work\?/);
  expect(await valueOf(student, 'Python')).toContain('def evolve(evaluate, report):');
  expect((await student.find('Add an example')).disabled).toBe(true);
  await student.click('Check my work');
  await student.shows(/It does not pass\. It has no code of its own/);
  await fill(student, 'Python', MODEL);
  await student.click('Check my work');
  await student.shows(/It passes: 3 of 3 seeds/);
  await student.click('Hand in');
  await fill(student, 'Your name', 'Zoë');
  await fill(student, 'Your answers', '=Selection.');
  // None of it has been run, so the address has none of it.
  await student.open(fragmentOf(link));
  await student.click('Hand in');
  expect(await valueOf(student, 'Your answers')).toBe('=Selection.');
  const handIn = await valueOf(student, 'Link');
  const file = await downloaded(student, 'Download as a file');
  expect(student.problems).toEqual([]);
  await student.page.close();

  await app.click('Mark');
  await fill(app, 'Links', `${handIn}\nCut ${handIn.slice(0, -5)}`);
  await app.click('Mark these');
  await chooseFiles(app, 'Choose files', { 'Twin.evodoku.txt': file, 'Endless.py': 'def evolve(evaluate, report):\n    while True: pass\n' });
  const tally = /4 hand-ins\. Passed: 2\. Error: 1\. Unreadable: 1\./;
  await app.shows(tally);
  await app.reload();
  await app.shows(tally);
  const csv = await downloaded(app, 'Export as CSV');
  expect(csv).toMatch(/^Zoë,passed,3,3,.*,Twin,Zoë,'=Selection\.,/m);
  const seed = /seeds start at (\d+)/.exec(await app.text())[1];
  expect(evodoku(['mark', link, handIn, '--seed', seed, '--csv']).lines[1].split(',').slice(0, 6)).toEqual(csv.split('\n')[1].split(',').slice(0, 6));

  await app.click('Zoë');
  await app.shows(/=Selection\.[^]*def tournament/);
  const opened = page.context().waitForEvent('page');
  await app.click(`Seed ${seed}`);
  expect(natively((await opened).url())).toMatchObject({ status: 'solved', seed: Number(seed) });
});

test('untitled assignments keep their own drafts, and the main button runs the student’s code', async ({ app }) => {
  const linkOf = (size) => `#problem=onemax&size=${size}&write=evolve&pass=1:1&within=99&inspect=code&task=${packed('Go.')}`;
  const code = 'def evolve(evaluate, report):\n    evaluate([1] * 20)\n';
  await app.open(linkOf(20));
  await fill(app, 'Python', code);
  await app.click('Run');
  expect((await app.reaches('solved')).evaluations).toBe(1);
  await app.open(linkOf(30));
  expect(await valueOf(app, 'Python')).toBe('');
  await app.click('Hand in');
  await app.shows(/it will not pass\. It has no code/);
  await app.open(linkOf(20));
  expect(await valueOf(app, 'Python')).toBe(code);
});

test('Share has ticks for a class’s options', async ({ app }) => {
  await app.open('#problem=onemax');
  await app.click('Share');
  await app.choose('For a class', 'Population');
  await app.click('Large type, for a projector');
  await app.open(fragmentOf(await valueOf(app, 'Link')));
  expect((await app.state()).link).toContain('&lock=population&projector=1');
  expect((await app.find('Population', ({ role }) => role === 'slider')).disabled).toBe(true);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a ready-made assignment opens with its task, and takes its model answer', async ({ app, page }) => {
    await app.open('#view=learn');
    await app.click('Set or mark coursework');
    await app.click('A fitness for even bins');
    const link = await valueOf(app, 'Link');
    await page.goBack();
    await app.shows(/Yours/);
    await app.open(fragmentOf(link));
    await app.shows(/Share 60 weights among 6 bins/);
    await fill(app, 'Python', textOf('tests/data/answers/bins.py'));
    await app.click('Run my code');
    await app.reaches('solved');
  });
});
