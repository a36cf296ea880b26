// All that the browser keeps, as one file. docs/formats.md specifies it.
import { PREFERENCES } from './storage.js';

/** @typedef {ReturnType<typeof import('./storage.js').createStorage>} Storage */
/** @typedef {ReturnType<typeof import('./archive.js').createArchive>} Archive */

const VERSION = 1;
/** A browser holds no string much longer. */
const MOST_MEGABYTES = 400;
/** The keys of which there may be any number, and what each is called. */
const KINDS = { game: 'game', sketch: 'puzzle draft', code: 'code draft', instance: 'problem instance', assignment: 'assignment' };

/** @type {(count: number, noun: string) => string} */
const countOf = (count, noun) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const backupName = () => `evodoku-work-${new Date().toISOString().slice(0, 10)}.json`;

/** @param {Blob} blob */
export const isBackup = async (blob) => /^\s*\{\s*"evodoku-work"/.test(await blob.slice(0, 64).text());

/** @type {(storage: Storage, archive: Archive) => Promise<string>} */
export async function writeBackup({ keysFrom, recall }, archive) {
  const storage = Object.fromEntries(keysFrom('').map((key) => [key, recall(key)]));
  return JSON.stringify({ 'evodoku-work': VERSION, storage, lab: await archive.dump() });
}

/** @type {(...lists: string[]) => string} Of `lesson:number,...`, with each lesson's last number. */
const joined = (...lists) => [...new Map(lists.join().split(',').map((item) => [item.split(':')[0], item])).values()].join();

/** @type {(...lists: string[]) => string} */
const furthest = (...lists) => joined(...lists.join().split(',').sort((a, b) => Number(a.split(':')[1]) - Number(b.split(':')[1])));

/** @param {string} value Just looking at a game or a draft changes these. */
const essence = (value) => (value.startsWith('#') ? value.replace(/&(cell|time|saved|left)=\d+/g, '') : value.slice(value.indexOf('\n')));

/**
 * Nothing that is there is replaced: where both have a game or a draft, both are kept.
 * @param {Record<string, string>} saved
 * @param {Storage} storage
 * @returns {string[]} The keys that were written.
 */
function merge(saved, { keysFrom, recall, remember }) {
  const known = new Set(keysFrom('').map((key) => essence(recall(key))));
  return Object.entries(saved).flatMap(([key, value]) => {
    const own = recall(key);
    if (Object.hasOwn(KINDS, key.split('.')[0])) {
      if (known.has(essence(value))) return [];
      while (recall(key)) key += '.0';
    } else if (own && key === 'lessons') value = furthest(value, own);
    else if (own && key === 'predictions') value = joined(value, own);
    else if (own && key === 'pasted' && !own.includes(value)) value = `${own}\n\n${value}`;
    else if (own) return [];
    if (value === recall(key)) return [];
    remember(key, value);
    return [key];
  });
}

/**
 * @param {Blob} blob
 * @param {Storage} storage
 * @param {Archive} archive
 * @returns {Promise<string>} What was restored. An error has the reason why not.
 */
export async function restoreBackup(blob, storage, archive) {
  if (!(await isBackup(blob))) throw new Error('That file was not made by Save my work. For a puzzle or a runs CSV, choose Open.');
  if (blob.size > MOST_MEGABYTES * 2 ** 20) throw new Error(`A file of saved work may be at most ${MOST_MEGABYTES} MB.`);
  const file = await new Response(blob).json().catch(() => null);
  if (file?.['evodoku-work'] > VERSION) throw new Error('This work was saved by a newer version of Evodoku. Open it there.');
  if (!(file?.storage instanceof Object) || Object.values(file.storage).some((value) => typeof value !== 'string')) {
    throw new Error('This file of saved work is damaged or cut short. Nothing was restored.');
  }
  const experiments = await archive.restore(file.lab);
  const keys = merge(file.storage, storage).filter((key) => !PREFERENCES.includes(key));
  if (keys.some(storage.isRefused)) throw new Error('The browser will not store all of this. It is here until you leave the page, so keep the file.');

  const counts = Object.entries(KINDS).map(([kind, noun]) => countOf(keys.filter((key) => key.startsWith(kind)).length, noun));
  const parts = [...counts, countOf(experiments, 'experiment')].filter((part) => !part.startsWith('0'));
  if (keys.includes('lessons')) parts.push('your place in the lessons');
  if (parts.length === 0) return 'This browser now has everything that is in that file.';
  return `Restored ${new Intl.ListFormat('en-GB').format(parts)}, beside what was here.`;
}
