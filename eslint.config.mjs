import js from '@eslint/js'
import { defineConfig, globalIgnores } from 'eslint/config'
import tseslint from 'typescript-eslint'

import { importRules } from './scripts/import-rules.mjs'

export default defineConfig(
  globalIgnores(['dist', 'build', 'saves', '.*/', 'src/plugin/net/packet-types.ts']),
  js.configs.recommended,
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      // Indexing a typed array inside its bounds is everywhere in terrain, light and packing.
      '@typescript-eslint/no-non-null-assertion': 'off',
      // An attachment's maker may name its owner only to give the type.
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
    },
  },
  { files: ['test/**/*.ts'], extends: [tseslint.configs.recommended] },
  { files: ['**/*.cjs'], languageOptions: { globals: { console: 'readonly', process: 'readonly' } } },
  {
    files: ['examples/**/*.js'],
    languageOptions: {
      sourceType: 'commonjs',
      globals: { process: 'readonly', fetch: 'readonly', URL: 'readonly', AbortSignal: 'readonly' },
    },
  },
  { rules: { eqeqeq: 'error', 'max-lines': ['error', { max: 400, skipBlankLines: true }] } },
  importRules,
  // It lists every command, so it alone of the product names the test kit and the benchmark.
  { files: ['src/tools/cli.ts'], rules: { 'no-restricted-imports': 'off' } },
  {
    files: ['src/plugin/web/page/**', 'src/tools/editor/page/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML', 'bindPopup', 'bindTooltip'].map((property) => ({
          property,
          message: 'It takes HTML, and names must stay text. Build elements with element().',
        })),
      ],
    },
  },
  {
    files: ['src/{world,zones,engine,commands,game}/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'setTimeout', 'setInterval'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Fork a Random.' }],
    },
  },
)
