import { readFileSync } from 'node:fs';

const header = readFileSync(new URL('../core/base/theme.hpp', import.meta.url), 'utf8');

/** The themes' colours for CSS, under names such as `dark.page`. */
export const colours = Object.fromEntries(
  [...header.matchAll(/Theme k(\w+) = \{([^;]*)/g)].flatMap(([, theme, fields]) =>
    [...fields.matchAll(/\.(\w+) = \{0x(\w{6})\}/g)].map(([, name, rgb]) => [`${theme.toLowerCase()}.${name}`, `#${rgb}`]),
  ),
);
