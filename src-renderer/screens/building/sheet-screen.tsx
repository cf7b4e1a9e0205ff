import './sheet.css';
import { FolderOutput, Printer } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { type SheetKind, writeSheet } from '../../../src-core/run/write-sheets';
import { useIsDark } from '../../app/appearance';
import { useDocument } from '../../document/document-store';
import { useFoundAnswer } from '../../document/found-answer';
import { host } from '../../host/host';
import { attempt, notify } from '../../widgets/notice';
import { ScreenHeading } from '../../widgets/screen-heading';

const WORDS: Record<SheetKind, { title: string; help: string }> = {
  wiring: { title: 'Wiring', help: 'What to solder to what, drawn from your parts and pins.' },
  'build-sheet': {
    title: 'Build sheet',
    help: 'What to buy, wire and drill, the answers, and cards for finders.',
  },
};

const SEARCHING = ['Searching for the answer…'];

async function saveSheet(kind: SheetKind, found?: string[]): Promise<void> {
  const saved = await attempt(
    () => host.exportSheet({ kind, text: useDocument.getState().text, found }),
    'export',
  );
  if (saved) notify({ message: `The page is saved as ${saved.path}` });
}

function setTheme(frame: HTMLIFrameElement | null, isDark: boolean): void {
  frame?.contentDocument?.documentElement?.style.setProperty('color-scheme', isDark ? 'dark' : 'light');
}

/** Shows the very page that is printed and saved. */
export function SheetScreen({ kind }: { kind: SheetKind }): ReactNode {
  const { design, image } = useDocument((state) => state.compiled);
  const found = useFoundAnswer(kind === 'build-sheet');
  const page = useMemo(
    () => design && image && writeSheet(kind, design, found ?? SEARCHING),
    [kind, design, image, found],
  );
  const frame = useRef<HTMLIFrameElement>(null);
  const isDark = useIsDark();
  useEffect(() => setTheme(frame.current, isDark), [isDark]);
  const { title, help } = WORDS[kind];
  return (
    <>
      <ScreenHeading title={title} help={help}>
        {!found && <span role="status">{SEARCHING}</span>}
        <button disabled={!page || !found} onClick={() => frame.current?.contentWindow?.print()}>
          <Printer /> Print
        </button>
        <button disabled={!page || !found} onClick={() => void saveSheet(kind, found)}>
          <FolderOutput /> Save page
        </button>
      </ScreenHeading>
      {page ? (
        // No script may run in it. Printing it needs these two.
        <iframe
          ref={frame}
          className="sheet"
          title={title}
          sandbox="allow-same-origin allow-modals"
          srcDoc={page}
          onLoad={({ currentTarget }) => setTheme(currentTarget, isDark)}
        />
      ) : (
        <p className="empty">This page is drawn once the errors below are mended.</p>
      )}
    </>
  );
}
