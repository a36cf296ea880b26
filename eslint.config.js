import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build/'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error', 'no-shadow': 'error' } },
  { files: ['web/**', 'tests/browser/**', 'tools/benchmarks/**'], languageOptions: { globals: globals.browser } },
  { ignores: ['web/**'], languageOptions: { globals: globals.node } },
];
