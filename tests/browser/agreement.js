// What the board, status, chart, map, Fitness inspector and histogram each say of a run that is at rest.
import { expect } from './app.js';

/** The fitness of a 9x9 grid, worked out here. */
export function fitnessOf(grid) {
  const units = [(i) => Math.floor(i / 9), (i) => i % 9, (i) => 3 * Math.floor(i / 27) + Math.floor((i % 9) / 3)];
  return units.reduce((sum, unitOf) => sum + new Set([...grid].map((digit, i) => `${unitOf(i)}:${digit}`)).size, 0);
}

/** Checks them against the digits on the board, and returns its fitness. */
export async function expectAgreement(app) {
  await expect.poll(async () => (await app.state()).status).not.toBe('running');
  const board = await app.find('Best grid');
  const fitness = fitnessOf(board.value);
  expect(board.help, 'no given is marked').not.toContain('G');
  const { generations, score } = await app.state();
  const says = (pattern) => app.shows(new RegExp(pattern));

  await says(fitness === 243 ? 'Solved, and checked' : `\\b${243 - fitness} clash(es)? left.*\n.*alive has fitness ${fitness} of 243`);
  await says(`Fitness chart: .* to ${fitness} in ${generations.toLocaleString('en')} generation`);
  await says(`Population map: .*The best has ${243 - fitness} clash`);
  if (score > fitness) await says(`The best ever had ${score}\\.[^]*The best ever had ${243 - score} clash(es)? \\(fitness ${score}\\)`);

  
  await app.inspect('Fitness');
  await says(`boxes \\d+ = ${fitness}\n`);
  expect((await app.find('Scored grid', Boolean)).value).toBe(board.value);
  await app.inspect('Population');
  await says(`Histogram of fitness: (Every grid has fitness|Fitness runs from \\d+ to) ${fitness}\\.`);
  expect(await app.text()).not.toMatch(/\bcost \d/i);
  return fitness;
}

/** On another problem: the picture, the map and the status speak of one individual. */
export async function expectAgreementOnProblem(app) {
  await expect.poll(async () => (await app.state()).status).not.toBe('running');
  await app.frames();
  const { value } = await app.find(/^Best \w+$/, ({ role }) => role === 'image');
  const said = value.replace(/\./g, '\\.');
  await app.shows(new RegExp(`Population map: .*The (best|fittest) has ${said}\\b`));
  await app.shows(new RegExp(`^(Solved|Finished|Paused|Stalled|Out of).*\\b${said}\\b`, 'im'));
}
