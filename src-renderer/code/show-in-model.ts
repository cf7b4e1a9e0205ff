import type { Diagnostic } from '../../src-core/studio/contract/sketch';
import { editor, MarkerSeverity } from './monaco';

/** A text in quotes, a word, or else one character. */
const FIRST_TOKEN = /^(?:"[^"]*"|\w+|.)/;

/** One step to undo. The cursor stays, and the first change comes into view. */
export function replaceCode(view: editor.ICodeEditor, code: string): void {
  const model = view.getModel();
  if (!model) return;
  const [old, next] = [model.getValue(), code.replace(/^\u{feff}/u, '').replace(/\r\n?|\n/g, model.getEOL())];
  if (old === next) return;
  let firstChange = 0;
  while (old[firstChange] === next[firstChange]) firstChange++;

  const before = view.saveViewState();
  model.pushStackElement();
  model.pushEditOperations(null, [{ range: model.getFullModelRange(), text: next }], () => null);
  model.pushStackElement();
  view.restoreViewState(before);
  view.revealLineInCenterIfOutsideViewport(model.getPositionAt(firstChange).lineNumber);
}

export function markDiagnostics(view: editor.ICodeEditor, diagnostics: readonly Diagnostic[]): void {
  const model = view.getModel();
  if (!model) return;
  const markers = diagnostics.flatMap(({ severity, message, line, column = 1 }) => {
    if (!line || line > model.getLineCount()) return [];
    const content = model.getLineContent(line);
    // An older compiler points at the end of a call, and not at the name that it speaks of.
    const name = /^'(\w+)'/.exec(message)?.[1];
    const named = name ? content.lastIndexOf(name, column - 1) : -1;
    const start = named < 0 ? column - 1 : named;
    const length = FIRST_TOKEN.exec(content.slice(start))?.[0].length ?? 1;
    return {
      severity: severity === 'error' ? MarkerSeverity.Error : MarkerSeverity.Warning,
      message,
      startLineNumber: line,
      startColumn: start + 1,
      endLineNumber: line,
      endColumn: start + 1 + length,
    };
  });
  editor.setModelMarkers(model, 'cachesmith', markers);
}
