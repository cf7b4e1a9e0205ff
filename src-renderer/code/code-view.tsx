import './code-view.css';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import type { Diagnostic } from '../../src-core/contract/sketch';
import { useIsDark } from '../app/appearance';
import { COMMIT_TYPING } from '../widgets/committed-input';
import { codeOf, modelFor } from './models';
import { editor } from './monaco';
import { OWN_HISTORY_STEP } from './own-history';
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
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener(COMMIT_TYPING, flush, { signal });
    const step = (event: Event): void => created.trigger('menu', (event as CustomEvent<string>).detail, null);
    frame.current?.addEventListener(OWN_HISTORY_STEP, step, { signal });
    return () => {
      flush();
      listening.abort();
      created.dispose();
    };
  }, []);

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

  return <div className="code-view" ref={frame} data-own-history={hasOwnHistory} />;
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
