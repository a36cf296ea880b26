import { createServer } from 'node:http';
import { readFileSync } from 'node:fs';

import { EASY, HARD, pathTo } from '../fixtures.js';
import { expect, test } from './app.js';

const RUN = `#p=${HARD}&preset=geometric&population=100&stall=0`;

test('a link hides and locks controls, against keys and paste too', async ({ app, page }) => {
  await app.open(`${RUN}&hide=solve,views,population&lock=puzzle,crossover,seed`);
  expect(await app.text()).not.toMatch(/^(Solve|Learn|Type Population)\b/m);
  for (const label of ['Open', 'Crossover', 'New seed']) expect((await app.find(label)).disabled, label).toBe(true);

  const before = await app.state();
  for (const key of 'sne') await page.keyboard.press(key);
  await app.paste(EASY);
  await app.shows(/This link has locked the puzzle/);
  expect(await app.state()).toEqual(before);

  await app.type('Mutation rate per child', '0.3');
  await expect.poll(() => page.url()).toMatch(/mutation-rate=0\.3.*&hide=solve,views,population&lock=puzzle,crossover,seed$/);
});

test('a locked setting and a withheld answer have no way round', async ({ app, page }) => {
  await app.open(`${RUN}&until=300&inspect=population&hide=solve&lock=population,inspectors`);
  const before = await app.reaches('paused');
  for (const label of ['Preset', 'Open No. 1']) expect((await app.find(label)).disabled, label).toBe(true);
  expect(await app.text()).not.toMatch(/Restore the preset|true solution/);

  await app.click('Share');
  await expect(page.getByRole('textbox')).toHaveValue(/&hide=solve&lock=population,inspectors$/);
  await app.click('Export');
  expect(await app.text()).not.toMatch(/^Solution$/m);
  await app.click('Close');

  await app.click('Edit');
  expect(await app.text()).not.toMatch(/^Solve$/m);
  await app.click('Done');
  await app.find('Best grid');
  expect(await app.state()).toEqual(before);
});

test('options for a class need no puzzle of their own', async ({ app }) => {
  await app.open('#hide=solve&inspect=score');
  await app.shows(/First Light[^]*Scored grid/);
  expect(await app.text()).not.toMatch(/no puzzle|^Solve$/m);
  expect((await app.state()).link).toMatch(/&hide=solve$/);
});

test('it runs in a frame of a course page, without its bar', async ({ page }) => {
  const server = createServer(({ url }, response) => {
    const course = `<iframe src="/evodoku.html#p=${EASY}&hide=bar&run=1" sandbox="allow-scripts" width="900" height="600"></iframe>`;
    response.setHeader('content-type', 'text/html').end(url === '/' ? course : readFileSync(pathTo('build/web/index.html')));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  const frame = page.frameLocator('iframe');
  await expect(frame.getByRole('status')).toContainText('Solved');
  await expect(frame.getByRole('button', { name: 'Solve' })).toHaveCount(1);
  await expect(frame.getByRole('button', { name: 'Share' })).toHaveCount(0);
  server.close();
});

test('the shortcuts on the help sheet work, and can be switched off', async ({ app, page }) => {
  await app.open(RUN);
  const press = (key) => page.keyboard.press(key).then(() => app.frames());
  await press('.');
  expect((await app.reaches('paused')).evaluations).toBe(100);
  await press('+');
  expect((await app.find('Speed')).value).toBe('2 gen/s');
  await press('Space');
  await app.reaches('running');
  await press('r');
  await app.reaches('ready');
  await press('n');
  expect((await app.state()).seed).not.toBe(1);
  await press('i');
  expect((await app.state()).link).toContain('inspect=population');

  const { height } = (await app.find('Solve')).rect;
  await press('p');
  expect((await app.find('Solve')).rect.height).toBeGreaterThanOrEqual(1.4 * height);
  await expect.poll(() => page.url()).toMatch(/projector=1$/);
  await press('s');
  await app.reaches('solved');

  await press('?');
  await app.shows(/Space: Run or pause/);
  await app.click('Single-key shortcuts');
  await press('Escape');
  await press('r');
  expect((await app.state()).status).toBe('solved');
});

test('the app saved for offline use works alone', async ({ app, page }, info) => {
  await app.open(`#p=${EASY}&title=Mine`);
  await app.click('About');
  const download = page.waitForEvent('download');
  await app.click('Save as one file');
  await (await download).saveAs(info.outputPath('saved.html'));
  await app.open(`#p=${HARD}&run=1`, `file://${info.outputPath('saved.html')}`);
  await app.reaches('solved');
  await expect(page).toHaveTitle('Evodoku: Sudoku solved by evolution');
});

test('locked settings hold against code and in the Lab, and the page says why they are grey', async ({ app }) => {
  await app.open(`#p=${HARD}&preset=cellular&inspect=code&lock=settings,puzzle`);
  await app.shows(/has locked the controls/);
  await app.page.getByRole('textbox').first().fill('def mutate(grid):\n    return grid');
  await app.click('Run my code');
  await expect.poll(async () => (await app.state()).link).toMatch(/preset=cellular.*population=1024.*mutation=script/);
  await app.click('Lab');
  await app.shows(/What do you want to know/);
  expect((await app.find('Ask your own question')).disabled).toBe(true);
  await app.open(`#view=lab&vary=population:2,4&puzzle=${HARD}&lock=settings,puzzle`);
  expect((await app.controls()).map(({ label }) => label).filter((label) => /^(Preset|Remove|Rename|Add|Vary)/.test(label))).toEqual([]);
});
