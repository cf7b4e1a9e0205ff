import { redo, undo } from '../document/document-store';
import { openDesign, save, saveAs } from '../files/file-actions';
import { commitTyping } from '../widgets/committed-input';

const SHORTCUTS: Record<string, () => unknown> = {
  z: undo,
  'shift+z': redo,
  y: redo,
  o: openDesign,
  s: save,
  'shift+s': saveAs,
};

export function listenForShortcuts(): void {
  window.addEventListener('keydown', (event) => {
    // AltGr, which types letters on many keyboards, arrives as Ctrl with Alt.
    if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector('.dialog')) return;
    const action = SHORTCUTS[(event.shiftKey ? 'shift+' : '') + event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    commitTyping();
    action();
  });
}
