// Readers and pricers of tours and packings that share nothing with the product. They take only
// files as they are published.
import { readFileSync } from 'node:fs';

/** @typedef {{problem: 'tsp' | 'knapsack', size: number, price: (genome: number[]) => number}} Instance */
/** @typedef {(a: number[], b: number[]) => number} Distance */

/** @param {string} text */
const numbersIn = (text) => text.trim().split(/\s+/).map(Number);

/** @type {Distance} */
function geographic(a, b) {
  const [[latA, lonA], [latB, lonB]] = [a, b].map((point) => point.map((angle) => (3.141592 * (Math.trunc(angle) + (5 * (angle - Math.trunc(angle))) / 3)) / 180));
  const across = Math.cos(lonA - lonB);
  return Math.trunc(6378.388 * Math.acos(0.5 * ((1 + across) * Math.cos(latA - latB) - (1 - across) * Math.cos(latA + latB))) + 1);
}

/** @type {Distance} */
const squared = (a, b) => (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2;

/** @type {Partial<Record<string, Distance>>} */
const DISTANCES = {
  EUC_2D: (a, b) => Math.round(Math.sqrt(squared(a, b))),
  CEIL_2D: (a, b) => Math.ceil(Math.sqrt(squared(a, b))),
  ATT: (a, b) => Math.ceil(Math.sqrt(squared(a, b) / 10)),
  GEO: geographic,
};

/**
 * Where each format has the distance between cities `low` and `high` of `n`.
 * @type {Record<string, (low: number, high: number, n: number) => number>}
 */
const PLACES = {
  FULL_MATRIX: (low, high, n) => low * n + high,
  LOWER_DIAG_ROW: (low, high) => (high * (high + 1)) / 2 + low,
  UPPER_DIAG_ROW: (low, high, n) => low * n + high - (low * (low + 1)) / 2,
  UPPER_ROW: (low, high, n) => low * n + high - ((low + 1) * (low + 2)) / 2,
};

/** @type {(text: string) => Instance} */
function readCities(text) {
  const header = (/** @type {string} */ key) => text.match(new RegExp(`^${key}\\s*:\\s*(\\w+)`, 'm'))?.[1] ?? '';
  const section = (/** @type {string} */ key) => numbersIn(text.split(key)[1].split(/^\s*[A-Z]/m)[0]);
  const size = Number(header('DIMENSION'));
  const [distance, place] = [DISTANCES[header('EDGE_WEIGHT_TYPE')], PLACES[header('EDGE_WEIGHT_FORMAT')]];
  if (!distance && !place) throw new Error(`The benchmark cannot price ${header('EDGE_WEIGHT_TYPE')} ${header('EDGE_WEIGHT_FORMAT')}`);
  const numbers = section(distance ? 'NODE_COORD_SECTION' : 'EDGE_WEIGHT_SECTION');
  const point = (/** @type {number} */ city) => numbers.slice(3 * city + 1, 3 * city + 3);
  /** @type {(a: number, b: number) => number} */
  const road = (a, b) => (distance ? distance(point(a), point(b)) : numbers[place(Math.min(a, b), Math.max(a, b), size)]);
  return {
    problem: 'tsp',
    size,
    price(tour) {
      if (tour.length !== size || tour.toSorted((a, b) => a - b).some((city, i) => city !== i)) throw new Error(`This is no tour: ${tour}`);
      return tour.reduce((length, city, i) => length + road(city, tour[(i + 1) % size]), 0);
    },
  };
}

/** @type {(text: string) => Instance} */
function readItems(text) {
  const [size, capacity, ...numbers] = numbersIn(text);
  return {
    problem: 'knapsack',
    size,
    price(packing) {
      const [value, weight] = [0, 1].map((column) => packing.reduce((sum, bit, i) => sum + bit * numbers[2 * i + column], 0));
      if (packing.length !== size || packing.some((bit) => bit !== 0 && bit !== 1) || weight > capacity) throw new Error(`This is no packing that fits: ${packing}`);
      return value;
    },
  };
}

/** @param {string} path A TSPLIB file, or a knapsack in Pisinger's format. */
export function readInstance(path) {
  const text = readFileSync(path, 'utf8');
  return text.includes('DIMENSION') ? readCities(text) : readItems(text);
}
