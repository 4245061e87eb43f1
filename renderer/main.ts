/** Kept small, so that the host is already opening the campaign while the rest of the code loads. */
import './ui/tokens.css';
import './ui/controls.css';
import '#shared/marks/drawing/marks.css';
import { connect } from './core/host/index.ts';

/** Fetched early, so that the first page is laid out once and not again as each font arrives. */
const FONTS = ['1em "Literata Variable"', 'italic 1em "Literata Variable"', '1em "Inter Variable"'];

// Not awaited at the top level: the window's script imports this one, and each would wait for the other.
async function begin(): Promise<void> {
  // The rules need nothing of the window, and can be run while its code is still being parsed.
  void import('#shared/game/ledger.ts');
  const loading = import('./window.ts');
  for (const font of FONTS) void document.fonts.load(font, 'a');
  const host = await connect();
  const start = await host.call('app.start');
  const opening = start.folder === null ? null : host.call('campaign.open', { folder: start.folder });
  const [{ showWindow }] = await Promise.all([loading, opening?.catch(() => undefined)]);
  await showWindow(host, start, opening);
}

void begin();
