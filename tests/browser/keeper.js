// Watches the digits that a user has typed, and checks that whatever takes some away can be mended.
import { expect } from './app.js';

/** Runs in the page. */
function look() {
  const grid = window.evodoku.controls().find(({ label }) => label === 'Puzzle grid' || label === 'Your grid');
  const gridOf = (link) => {
    const keys = new URLSearchParams(link.slice(1));
    return [...(keys.get('p') ?? '').split('_').at(-1)].map((given, cell) => (given === '0' ? (keys.get('entries')?.[cell] ?? '0') : given)).join('').replaceAll('0', '.');
  };
  const listed = Object.entries(localStorage).filter(([key]) => /\.(game|sketch)/.test(key));
  return {
    shown: grid?.value,
    key: history.state?.key,
    covered: document.querySelector('[role=dialog]') !== null,
    saved: listed.map(([, link]) => gridOf(link)),
  };
}

const holds = (grid, digits) => grid?.length === digits.length && new RegExp(`^${digits}$`).test(grid);

export class Keeper {
  rescues = { undo: 0, continue: 0 };

  constructor(page) {
    this.page = page;
  }

  /** Call after each action. */
  async check(where) {
    const now = await this.page.evaluate(look);
    if (now.covered) return;
    const { typed, last } = this;
    if (typed && !holds(now.shown, typed)) {
      const way = now.saved.some((grid) => holds(grid, typed)) ? 'continue' : 'undo';
      if (way === 'undo') expect(await this.undoGives(typed), `${typed} can be brought back ${where}`).toBe(true);
      this.rescues[way]++;
    }
    // A grid is the user's own once it has changed under their hands.
    const same = now.shown && now.key === last?.key && now.shown.length === last.shown?.length;
    this.typed = same && (typed || now.shown !== last.shown) && /\w/.test(now.shown) ? now.shown : undefined;
    this.last = now;
  }

  /** The action may itself have been Undo, which Redo takes back. */
  async undoGives(typed) {
    const press = async (key) => {
      await this.page.keyboard.press(key);
      return (await this.page.evaluate(look)).shown;
    };
    for (const [there, back] of [['Control+z', 'Control+y'], ['Control+y', 'Control+z']]) {
      const button = there.endsWith('z') ? 'Undo' : 'Redo';
      if (await this.page.evaluate((name) => window.evodoku.controls().find(({ label }) => label === name)?.disabled ?? true, button)) continue;
      const found = holds(await press(there), typed);
      await press(back);
      if (found) return true;
    }
    return false;
  }
}
