import './code-view.css';
import { editor } from 'monaco-editor/editor/editor.api';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import 'monaco-editor/features/clipboard/register';
import 'monaco-editor/features/codicon/register';
import 'monaco-editor/features/find/register';
import 'monaco-editor/features/readOnlyMessage/register';
import 'monaco-editor/languages/definitions/cpp/register';
import { type ReactNode, useEffect, useRef } from 'react';
import { useIsDark } from '../../app/appearance';

self.MonacoEnvironment = { getWorker: () => new EditorWorker() };

export function CodeView({ label, code }: { label: string; code: string }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const view = useRef<editor.IStandaloneCodeEditor>(null);
  const isDark = useIsDark();

  useEffect(() => {
    const created = editor.create(frame.current as HTMLElement, {
      language: 'cpp',
      readOnly: true,
      readOnlyMessage: { value: 'This is written from the design. Export it to change it by hand.' },
      automaticLayout: true,
      minimap: { enabled: false },
      scrollBeyondLastLine: false,
      folding: false,
      fontSize: 12,
      lineNumbersMinChars: 4,
      padding: { top: 8, bottom: 8 },
    });
    view.current = created;
    return () => created.dispose();
  }, []);
  useEffect(() => view.current?.setValue(code), [code]);
  useEffect(() => view.current?.updateOptions({ ariaLabel: label }), [label]);
  useEffect(() => editor.setTheme(isDark ? 'vs-dark' : 'vs'), [isDark]);

  return <div className="code-view" ref={frame} />;
}
