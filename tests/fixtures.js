// What the command-line and browser tests share. The puzzles come from the project's generator.
import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { crc32, deflateSync } from 'node:zlib';

export const EASY = '537......9..36..844.8....3..54...3.7..27...5.6.31..2487....68...86..3..53..2.74.9';
export const EASY_SOLUTION = '537842916921365784468971532154628397892734651673159248749516823286493175315287469';
export const HARD = '...1.5.8..58.4.7.....7.8......2.3..1743.....22.....59.....1..5..2....9.856.......';
export const HARD_SOLUTION = '972135684158642739634798125895263471743951862216487593487319256321576948569824317';
/** A clue of each kind that is drawn, but for a jigsaw's. It need not have a solution. */
export const EVERY_RULE = [
  'diagonal.2-_extra-region.777887888998_killer.21-111221.7-1314_little-killer.12-718293_',
  'arrow.1-151625.2-41425152_sandwich.15-111213141516171819.0-132333435363738393_thermometer.313223_difference.1-1718.3-2728_ratio.2-3738.3-4748_',
  'xv.5-3435.10-4445_odd.29_even.39_minimum.57_maximum.5969_renban.616272_whispers.5-536364_palindrome.657576_between.818292_',
  'clone.83849596_quadruple.1-2-3-55566566_',
  '0'.repeat(81),
].join('');
export const IMPOSSIBLE = '12345678.........9'.padEnd(81, '.');
export const DUPLICATE = '11'.padEnd(81, '.');

export const pathTo = (relative) => fileURLToPath(new URL(`../${relative}`, import.meta.url));
export const CLI = pathTo('build/native/evodoku');

/** As a link's `script`. */
export const packed = (source) => deflateSync(source).toString('base64url');

/** Made by tools/camera, which wrote the truth beside each. */
export function picture(name) {
  const path = pathTo(`tests/data/pictures/${name}`);
  const [, note, ...grids] = readFileSync(path.replace(/\.\w+$/, '.dat'), 'utf8').split('\n');
  const [givens, entries] = grids.map((grid) => grid.replaceAll('0', '.'));
  return { path, bytes: readFileSync(path), givens, entries, code: note.endsWith('_') ? note + grids[0] : undefined };
}

/** A PNG that claims this size. */
export function pngOfSize(width, height) {
  const bytes = Buffer.from(picture('six.png').bytes);
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  bytes.writeUInt32BE(crc32(bytes.subarray(12, 29)), 29);
  return bytes;
}

/** What each release made, and every later one must take. */
export const RELEASES = readdirSync(pathTo('tests/data/released')).map((name) => {
  const path = (file) => pathTo(`tests/data/released/${name}/${file}`);
  return { name, path, read: (file) => readFileSync(path(file), 'utf8') };
});

/** Pairs of a digest and the link that must give it. */
export const GOLDEN = [readFileSync(pathTo('tests/data/golden.txt'), 'utf8'), ...RELEASES.map(({ read }) => read('runs.txt'))]
  .flatMap((text) => text.trim().split('\n'))
  .map((line) => line.split(' '));

export function evodoku(args, input = '') {
  const { status, stdout, stderr } = spawnSync(CLI, args, { input, encoding: 'utf8', maxBuffer: 1 << 28 });
  const lines = stdout.split('\n').filter(Boolean);
  return { status, stdout, stderr, lines, records: args.includes('--json') ? lines.map((line) => JSON.parse(line)) : [] };
}

export const solveNatively = (...args) => evodoku(['solve', ...args, '--json']).records[0];

/** A runs CSV, less its last column: a link is written in today's form. */
export const withoutLinks = (csv) => csv.replace(/#v=.*/g, '');
