import './sheet.css';
import { FolderOutput, Printer } from 'lucide-react';
import { type ReactNode, useMemo, useRef } from 'react';
import { type SheetKind, writeSheet } from '../../../src-core/build-sheet/write-sheets';
import { useDocument } from '../../document/document-store';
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

async function saveSheet(kind: SheetKind): Promise<void> {
  const saved = await attempt(() => host.exportSheet({ kind, text: useDocument.getState().text }));
  if (saved) notify({ message: `The page is saved as ${saved.path}` });
}

/** Shows the very page that is printed and saved. */
export function SheetScreen({ kind }: { kind: SheetKind }): ReactNode {
  const { design, image } = useDocument((state) => state.compiled);
  const page = useMemo(() => design && image && writeSheet(kind, design), [kind, design, image]);
  const frame = useRef<HTMLIFrameElement>(null);
  const { title, help } = WORDS[kind];
  return (
    <>
      <ScreenHeading title={title} help={help}>
        <button disabled={!page} onClick={() => frame.current?.contentWindow?.print()}>
          <Printer /> Print
        </button>
        <button disabled={!page} onClick={() => void saveSheet(kind)}>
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
        />
      ) : (
        <p className="empty">This page is drawn once the errors below are mended.</p>
      )}
    </>
  );
}
