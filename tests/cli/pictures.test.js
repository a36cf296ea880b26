import assert from 'node:assert/strict';
import { test } from 'node:test';

import { HARD, HARD_SOLUTION, evodoku, picture, pngOfSize } from '../fixtures.js';

const check = (bytes) => evodoku(['check', '-', '--json'], bytes);

for (const name of ['book.jpg', 'dim.jpg', 'pen.jpg', 'app.jpg', 'six.png', 'killer.jpg', 'jigsaw.jpg', 'diagonal.jpg', 'windoku.png', 'sixteen.png']) {
  test(`${name} is read, with its rules and the player's digits apart`, () => {
    const { path, givens, entries, code } = picture(name);
    const [record] = evodoku(['check', path, '--json']).records;
    assert.deepEqual([record.puzzle, record.entries, record.code, record.solutions], [givens, entries, code, 'one']);
    assert.ok(record.doubtful.length < 4 && record.doubtful.every((cell) => /^r\d+c\d+$/.test(cell)));
  });
}

test('a photo is solved from a pipe, and text has no doubts', () => {
  const { status, records } = evodoku(['solve', '-', '--json'], picture('book.jpg').bytes);
  assert.deepEqual([status, records[0].grid, records[0].doubtful], [0, HARD_SOLUTION, []]);
  assert.equal(check(HARD).records[0].doubtful, undefined);
});

test('a damaged or huge picture is refused by its cause', () => {
  for (const [bytes, cause] of [
    [picture('six.png').bytes.subarray(0, 3000), /damaged/],
    [picture('book.jpg').bytes.subarray(0, 100), /damaged/],
    [pngOfSize(12000, 12000), /12,000 by 12,000 pixels.*110 megapixels/],
    [pngOfSize(60000, 60000), /60,000 by 60,000 pixels.*110 megapixels/],
    [Buffer.concat([picture('six.png').bytes, Buffer.alloc(64 << 20)]), /limit of 64 MB. Save it smaller/],
    [Buffer.from('RIFF\0\0\0\0WEBPVP8 '), /JPEG or a PNG/],
  ]) {
    const { status, records } = check(bytes);
    assert.notEqual(status, 0);
    assert.match(records[0].error, cause);
  }
});
