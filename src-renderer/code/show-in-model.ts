import type { Diagnostic } from '../../src-core/studio/sketch-contract';
import { editor, MarkerSeverity } from './monaco';

/** A text in quotes, a word, or else one character. */
const FIRST_TOKEN = /^(?:"[^"]*"|\w+|.)/;

/** The cursor stays, and the first change comes into view. */
export function replaceCode(view: editor.ICodeEditor, code: string): void {
  const model = view.getModel();
  if (!model) return;
  const [old, next] = [model.getValue(), code.replace(/^\u{feff}/u, '').replace(/\r\n?|\n/g, model.getEOL())];
  if (old === next) return;
  let firstChange = 0;
  while (old[firstChange] === next[firstChange]) firstChange++;

  const before = view.saveViewState();
  model.pushEditOperations(null, [{ range: model.getFullModelRange(), text: next }], () => null);
  view.restoreViewState(before);
  view.revealLineInCenterIfOutsideViewport(model.getPositionAt(firstChange).lineNumber);
}

export function markDiagnostics(view: editor.ICodeEditor, diagnostics: readonly Diagnostic[]): void {
  const model = view.getModel();
  if (!model) return;
  const markers = diagnostics.flatMap(({ severity, message, line, column = 1 }) => {
    if (!line || line > model.getLineCount()) return [];
    const length = FIRST_TOKEN.exec(model.getLineContent(line).slice(column - 1))?.[0].length ?? 1;
    return {
      severity: severity === 'error' ? MarkerSeverity.Error : MarkerSeverity.Warning,
      message,
      startLineNumber: line,
      startColumn: column,
      endLineNumber: line,
      endColumn: column + length,
    };
  });
  editor.setModelMarkers(model, 'cachesmith', markers);
}
