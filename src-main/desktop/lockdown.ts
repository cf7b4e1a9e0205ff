/** Electron's security checklist, apart from the window's own preferences and the fuses in electron-builder.yml. */
import { app, protocol, session } from 'electron';
import { readPageFile } from '../studio/page-files';

const SCHEME = 'cachesmith';
export const PAGE_URL = `${SCHEME}://studio/`;

/** Must run before the app is ready. */
export function lockDownApp(): void {
  app.enableSandbox();
  // Not file:, from which workers do not load and every other file is the same origin.
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }]);
  // The spell checker fetches a dictionary from the internet for each language that it starts with.
  app.on('session-created', (created) => {
    created.setSpellCheckerLanguages([]);
    created.setSpellCheckerEnabled(false);
  });
  app.on('web-contents-created', (_, contents) => {
    contents.on('will-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}

export function lockDownSession(): void {
  session.defaultSession.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  session.defaultSession.setPermissionCheckHandler(() => false);
  protocol.handle(SCHEME, async ({ url }) => {
    const file = url.startsWith(PAGE_URL) ? await readPageFile(new URL(url).pathname) : undefined;
    return file ? new Response(file.body, { headers: file.headers }) : new Response(null, { status: 404 });
  });
}
