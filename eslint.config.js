import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build*/'] },
  js.configs.recommended,
  { files: ['handheld/**/*.js', 'tests/**/*.js'], languageOptions: { globals: globals.node } },
  // The tests hand functions to the browser.
  { files: ['web/**/*.js', 'tests/web/*.js'], languageOptions: { globals: globals.browser } },
];
