/**
 * Monaco's models are never disposed. Its JSON completion reads the model when the worker answers, without
 * asking whether the request was cancelled, and by then the owner may have left the screen.
 */
import { editor } from './monaco';

const models = new Map<string, editor.ITextModel>();

/** The model called `id`, holding `code`. It keeps its undo steps unless the code was changed meanwhile. */
export function modelFor(id: string, language: string, code: string): editor.ITextModel {
  const model = models.get(id) ?? editor.createModel(code, language);
  models.set(id, model);
  if (codeOf(model) !== code) {
    model.setValue(code);
    model.detectIndentation(true, 2);
  }
  return model;
}

/** With its own line endings and byte order mark. */
export const codeOf = (model: editor.ITextModel): string =>
  model.getValue(editor.EndOfLinePreference.TextDefined, true);
