import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const CORE = ['physics', 'protocol', 'world', 'game', 'client'].map((name) => `main/${name}/**`);
const PURE = 'The core is deterministic: time and randomness arrive as events.';

export default defineConfig(
  { ignores: ['dist', 'coverage', '.tools', 'release', 'test-output'] },
  js.configs.recommended,
  { files: ['**/*.{js,cjs}'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [tseslint.configs.base, tseslint.configs.eslintRecommended],
    rules: {
      'no-restricted-imports': [
        'error',
        { name: '@babylonjs/core', message: 'The root import adds 6 MB: import by file.' },
      ],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['tests/**'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['tests/**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommended],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[
          '[callee.object.name="fc"][callee.property.name="assert"]',
          '[callee.object.callee.property.name="poll"]',
          '[callee.object.property.name=/^(resolves|rejects)$/]',
        ].map((call) => ({
          selector: `ExpressionStatement > CallExpression${call}`,
          message: 'A check that is not awaited passes whatever it finds.',
        })),
      ],
    },
  },
  {
    files: CORE,
    rules: {
      'no-restricted-globals': [
        'error',
        ...['Date', 'performance', 'setTimeout', 'setInterval', 'process'].map((name) => ({
          name,
          message: PURE,
        })),
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: PURE }],
    },
  },
);
