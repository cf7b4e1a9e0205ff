/** Monaco's editor, with JSON and C++. All its languages would be 24 MB. */
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import { editor } from 'monaco-editor/editor/editor.api';
// JSON draws in every feature of the editor when it loads, and one that comes after the first editor fails.
import 'monaco-editor/features/register.all';
import 'monaco-editor/languages/definitions/cpp/register';
import JsonWorker from 'monaco-editor/languages/features/json/json.worker?worker';
import { jsonDefaults } from 'monaco-editor/languages/features/json/register';
import { designJsonSchema } from '../../src-core/design/schema/design';

export { editor, MarkerSeverity } from 'monaco-editor/editor/editor.api';

self.MonacoEnvironment = {
  getWorker: (_, label) => (label === 'json' ? new JsonWorker() : new EditorWorker()),
};

// The schema serves completion and hovers. The problems are the studio's own, in the owner's words.
jsonDefaults.setDiagnosticsOptions({
  validate: false,
  schemas: [{ uri: 'cachesmith:design', fileMatch: ['*'], schema: designJsonSchema() }],
});
jsonDefaults.setModeConfiguration({ completionItems: true, hovers: true, tokens: true });

const bracketsIn = (color: string): editor.IColors =>
  Object.fromEntries([1, 2, 3].map((depth) => [`editorBracketHighlight.foreground${depth}`, color]));

// Monaco's own themes, with those colours changed that are too faint to read.
editor.defineTheme('light', {
  base: 'vs',
  inherit: true,
  rules: ['number', 'number.hex'].map((token) => ({ token, foreground: '0a6e48' })),
  colors: bracketsIn('#1c2420'),
});
editor.defineTheme('dark', {
  base: 'vs-dark',
  inherit: true,
  rules: [{ token: 'comment', foreground: '7fae6a' }],
  colors: {
    'editorLineNumber.foreground': '#9faba6',
    'editor.background': '#15191a',
    ...bracketsIn('#d4d4d4'),
  },
});
