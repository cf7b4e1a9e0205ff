import './code-view.css';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import type { Diagnostic } from '../../src-core/studio/contract/sketch';
import { useIsDark } from '../app/appearance';
import { COMMIT_TYPING } from '../widgets/committed-input';
import { codeOf, modelFor } from './models';
import { editor } from './monaco';
import { useOwnHistory } from './own-history';
import { markDiagnostics, replaceCode } from './show-in-model';

/** On the way to 170, a real servo should not be sent to 1 and 17. */
const TYPING_PAUSE_MS = 700;

interface Props {
  /** Tells this text from the others that the studio shows. */
  id: string;
  label: string;
  language: 'cpp' | 'json';
  code: string;
  /** Called at a pause in the typing. Without it the code is read-only, for the reason in `whyReadOnly`. */
  onCommit?: (code: string) => void;
  whyReadOnly?: string;
  /** Whether undo is this editor's, and not the design's. */
  hasOwnHistory?: boolean;
  diagnostics?: readonly Diagnostic[];
  /** The cursor goes there whenever this is a new object. */
  wanted?: { line?: number; column?: number };
}

export function CodeView(props: Props): ReactNode {
  const { label, code, onCommit, hasOwnHistory, diagnostics, wanted } = props;
  const frame = useRef<HTMLDivElement>(null);
  const view = useRef<editor.IStandaloneCodeEditor>(null);
  const typing = useRef<{ timer?: number; isMuted?: boolean }>({});
  const isDark = useIsDark();

  const create = useEffectEvent(() => createEditor(frame.current as HTMLElement, props));
  const commit = useEffectEvent((typed: string) => onCommit?.(typed));
  useEffect(() => {
    const created = (view.current = create());
    const model = created.getModel() as editor.ITextModel;
    const state = typing.current;
    const flush = (): void => {
      if (state.timer === undefined) return;
      clearTimeout(state.timer);
      state.timer = undefined;
      commit(codeOf(model));
    };
    created.onDidChangeModelContent(() => {
      clearTimeout(state.timer);
      state.timer = state.isMuted ? undefined : window.setTimeout(flush, TYPING_PAUSE_MS);
    });
    created.onDidBlurEditorText(flush);
    window.addEventListener(COMMIT_TYPING, flush);
    return () => {
      flush();
      window.removeEventListener(COMMIT_TYPING, flush);
      created.dispose();
    };
  }, []);
  useEffect(() => (hasOwnHistory && view.current ? offerHistory(view.current) : undefined), [hasOwnHistory]);

  useEffect(() => {
    // What is being typed is newer than any text that could arrive meanwhile.
    if (!view.current || typing.current.timer !== undefined) return;
    typing.current.isMuted = true;
    replaceCode(view.current, code);
    typing.current.isMuted = false;
  }, [code]);
  useEffect(() => void (view.current && markDiagnostics(view.current, diagnostics ?? [])), [diagnostics]);
  useEffect(() => {
    if (!wanted?.line) return;
    view.current?.setPosition({ lineNumber: wanted.line, column: wanted.column ?? 1 });
    view.current?.revealLineInCenter(wanted.line);
    view.current?.focus();
  }, [wanted]);
  useEffect(() => view.current?.updateOptions({ ariaLabel: label }), [label]);
  useEffect(() => editor.setTheme(isDark ? 'dark' : 'light'), [isDark]);

  return <div className="code-view" ref={frame} />;
}

/** Returns a function that gives Undo and Redo back to the design. */
function offerHistory(view: editor.ICodeEditor): () => void {
  const model = view.getModel() as editor.ITextModel;
  const step = (direction: string): void => {
    view.focus();
    view.trigger('menu', direction, null);
  };
  const offer = (): void =>
    useOwnHistory.setState({ history: { canUndo: model.canUndo(), canRedo: model.canRedo(), step } });
  offer();
  const listener = model.onDidChangeContent(offer);
  return () => {
    listener.dispose();
    useOwnHistory.setState({ history: undefined });
  };
}

function createEditor(frame: HTMLElement, props: Props): editor.IStandaloneCodeEditor {
  return editor.create(frame, {
    model: modelFor(props.id, props.language, props.code),
    readOnly: !props.onCommit,
    readOnlyMessage: { value: props.whyReadOnly ?? '' },
    // Tab leaves the editor, which would otherwise trap the keyboard.
    tabFocusMode: true,
    automaticLayout: true,
    fixedOverflowWidgets: true,
    minimap: { enabled: false },
    stickyScroll: { enabled: false },
    wordBasedSuggestions: 'off',
    quickSuggestions: { strings: true, other: true },
    renderValidationDecorations: 'on',
    scrollBeyondLastLine: false,
    // The sketch's comments stand in columns, which wrapping would break.
    wordWrap: props.language === 'json' ? 'on' : 'off',
    wrappingIndent: 'indent',
    folding: false,
    fontSize: 12,
    lineNumbersMinChars: 4,
    padding: { top: 8, bottom: 8 },
  });
}
