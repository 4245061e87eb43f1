/** What keeps the window to the app's own page, and the whole of Chromium off the network. */
import { app, protocol, session, type Session } from 'electron';
import { NOT_FOUND, serve, type Site } from '../host/site.ts';

const SCHEME = 'sortes';
export const APP_PAGE = `${SCHEME}://app/`;

const PERMISSIONS = new Set(['clipboard-sanitized-write', 'fullscreen']);

/** Must be called before the app is ready. */
export function confine(): void {
  // IndexedDB and workers need a standard, secure origin.
  const privileges = { standard: true, secure: true, supportFetchAPI: true, codeCache: true };
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }]);
  app.commandLine.appendSwitch('no-proxy-server');
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND, EXCLUDE 127.0.0.1');

  app.on('session-created', keepOffline);
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-navigate', (event) => {
      // Reloading is a navigation too.
      if (event.url !== APP_PAGE) event.preventDefault();
    });
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}

function keepOffline(created: Session): void {
  created.setPermissionRequestHandler((_contents, permission, grant) => grant(PERMISSIONS.has(permission)));
  created.setPermissionCheckHandler((_contents, permission) => PERMISSIONS.has(permission));
  const sockets = import.meta.env.SORTES_DEV_SERVER ? [] : ['ws://*/*', 'wss://*/*'];
  const urls = ['http://*/*', 'https://*/*', 'file://*/*', ...sockets];
  created.webRequest.onBeforeRequest({ urls }, (_request, decide) => decide({ cancel: true }));
  if (process.platform !== 'darwin') {
    // Chromium fetches a dictionary for each of these languages, whether or not any window checks spelling.
    created.setSpellCheckerLanguages([]);
    created.setSpellCheckerDictionaryDownloadURL(`${APP_PAGE}dictionaries/`);
  }
}

export function prepareSession(site: Site): void {
  session.defaultSession.protocol.handle(SCHEME, async ({ url }) => {
    const { status, headers, body } = url.startsWith(APP_PAGE)
      ? await serve(site, url.slice(APP_PAGE.length))
      : NOT_FOUND;
    return new Response(body, { status, headers });
  });
}
