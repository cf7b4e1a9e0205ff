/** The open design. Its text is the only truth: all else is worked out from it, and undo goes back to an older text. */
import { create } from 'zustand';
import { compile } from '../../src-core/compile';
import type { FileRef } from '../../src-core/contract/contract';
import { applyEdits, type Edit } from '../../src-core/design/edit-text';
import { idEdits } from '../../src-core/design/ids';
import { isContainer } from '../../src-core/design/path';
import { positionEdits } from '../../src-core/studio/editing/keep-positions';

const MOST_UNDO_STEPS = 500;

export interface DocumentState {
  /** Absent until an example is first saved. */
  file?: FileRef;
  /** Counts the designs opened, to tell another design from an edit of this one. */
  opening: number;
  text: string;
  savedText: string;
  compiled: ReturnType<typeof compile>;
  past: string[];
  future: string[];
  /** The drag or run of typing that made the last edit. */
  gesture?: string;
}

export const useDocument = create<DocumentState>(() => ({
  opening: 0,
  text: '',
  savedText: '',
  compiled: { problems: [] },
  past: [],
  future: [],
}));

export const isUnsaved = ({ text, savedText }: DocumentState): boolean => text !== savedText;

/** False for a syntax error or a newer format. The forms do not change such a text, and it is never written. */
export const isEditable = ({ compiled: { draft } }: DocumentState): boolean =>
  isContainer(draft) && !Array.isArray(draft);

function setText(text: string, more: Partial<DocumentState>): void {
  const isAnotherDesign = more.opening !== undefined;
  const compiled = compile(text, isAnotherDesign ? undefined : useDocument.getState().compiled.arrivals);
  useDocument.setState({ text, compiled, gesture: undefined, ...more });
}

export function load(text: string, file?: FileRef): void {
  setText(text, { file, savedText: text, past: [], future: [], opening: useDocument.getState().opening + 1 });
}

export function markSaved(savedText: string, file: FileRef): void {
  useDocument.setState({ savedText, file, gesture: undefined });
}

/** Edits that name the same `gesture` are undone together, until `endGesture`. */
export function edit(edits: readonly Edit[], gesture?: string): void {
  const state = useDocument.getState();
  if (!isEditable(state)) return;
  // The ids go in first, so that a box's play log follows whatever this edit renames or moves.
  const identified = applyEdits(state.text, idEdits(state.compiled.draft));
  const text = applyEdits(identified, [...positionEdits(state.compiled.draft, edits), ...edits]);
  if (text === identified) return;
  const goesOn = gesture !== undefined && gesture === state.gesture;
  const past = goesOn ? state.past : [...state.past, state.text].slice(-MOST_UNDO_STEPS);
  setText(text, { past, future: [], gesture });
}

/** A whole new text, as one step to undo. It may be one that cannot be read. */
export function replaceText(text: string): void {
  const state = useDocument.getState();
  if (text === state.text) return;
  setText(text, { past: [...state.past, state.text].slice(-MOST_UNDO_STEPS), future: [] });
}

export function endGesture(): void {
  useDocument.setState({ gesture: undefined });
}

export function undo(): void {
  const { past, future, text } = useDocument.getState();
  const earlier = past.at(-1);
  if (earlier !== undefined) setText(earlier, { past: past.slice(0, -1), future: [...future, text] });
}

export function redo(): void {
  const { past, future, text } = useDocument.getState();
  const later = future.at(-1);
  if (later !== undefined) setText(later, { past: [...past, text], future: future.slice(0, -1) });
}
