import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import { builtinModules } from 'node:module';
import typescript from 'typescript-eslint';

const electron = { regex: '^electron($|/)', message: 'Only the desktop host imports Electron.' };
const node = { regex: `^(node:|(${builtinModules.join('|')})$)`, message: 'Only src-main touches Node.' };
const layer = (name) => ({ regex: `/${name}/`, message: 'Imports point only toward src-core.' });
const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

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
  { files: ['src-core/**'], rules: forbid(electron, node, layer('src-main'), layer('src-renderer')) },
  { files: ['src-main/**'], rules: forbid(electron, layer('src-renderer')) },
  { files: ['src-main/desktop/**'], rules: forbid(layer('src-renderer')) },
  {
    files: ['src-renderer/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
    rules: forbid(electron, node, layer('src-main')),
  },
  { files: ['test/**'], rules: forbid(electron) },
);
