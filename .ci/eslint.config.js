import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ['error', 'smart'],
      'no-eval': 'error',
      'no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  { ignores: ['web/**'], languageOptions: { globals: globals.node } },
  // Browser tests hold functions that run in the page.
  { files: ['web/**', 'tests/browser/**'], languageOptions: { globals: globals.browser } },
];
