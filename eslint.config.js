import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import { readdirSync } from 'node:fs';
import { builtinModules } from 'node:module';
import typescript from 'typescript-eslint';

const electron = { regex: '^electron($|/)', message: 'Only the desktop host imports Electron.' };
const node = { regex: `^(node:|(${builtinModules.join('|')})$)`, message: 'Only src-main touches Node.' };
const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

/** Finds code that compares this field with the name of something in that list of the catalog. */
function testByName([field, list]) {
  const names = readdirSync(new URL(`src-core/catalog/${list}`, import.meta.url))
    .filter((entry) => !entry.includes('.'))
    .map((folder) => folder.replace(/-(.)/g, (_, letter) => letter.toUpperCase()));
  const name = `/^(${names.join('|')})$/`;
  const isField = (side) =>
    `:matches(${['name', 'property.name', 'expression.property.name'].map((at) => `[${side}.${at}=${field}]`)})`;
  const selectors = [
    `BinaryExpression[right.value=${name}]${isField('left')}`,
    `SwitchStatement${isField('discriminant')} > SwitchCase[test.value=${name}]`,
  ];
  return {
    selector: selectors.join(),
    message: `Ask the kinds of ${list} what they can do, not what they are called.`,
  };
}

const testsByName = Object.entries({ type: 'parts', do: 'steps', puzzle: 'puzzles', board: 'boards' }).map(
  testByName,
);

export default defineConfig(
  { ignores: ['out/', 'dist/', 'test-results/'] },
  js.configs.recommended,
  typescript.configs.strict,
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  {
    files: ['src-*/**/*.{ts,tsx}', 'scripts/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['src-core/**'], rules: forbid(electron, node) },
  { files: ['src-main/**'], ignores: ['src-main/desktop/**'], rules: forbid(electron) },
  {
    files: ['src-*/**/*.{ts,tsx}'],
    ignores: ['src-renderer/{parts,puzzles}/!(shared)/**'],
    rules: { 'no-restricted-syntax': ['error', ...testsByName] },
  },
  {
    files: ['src-renderer/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
    rules: forbid(electron, node),
  },
  { files: ['test/**'], rules: forbid(electron) },
);
