import js from '@eslint/js';
import globals from 'globals';

const PAGE_SCRIPTS = '**/src/*/resources/**/*.js';

export default [
  { ignores: ['**/target/'] },
  js.configs.recommended,
  { rules: { eqeqeq: ['error', 'smart'], 'no-var': 'error', 'prefer-const': 'error' } },
  { files: [PAGE_SCRIPTS], languageOptions: { globals: globals.browser } },
  { files: ['modules/frontends/relay/**/*.js'], languageOptions: { globals: globals.node } },
  {
    files: ['**/resources/**/extension/*.js'],
    languageOptions: { globals: globals.webextensions },
  },
  { ignores: [PAGE_SCRIPTS], languageOptions: { globals: globals.node } },
];
