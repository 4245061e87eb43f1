/** Kept small, so that the host is already opening the campaign while the rest of the code loads. */
import './ui/tokens.css';
import './ui/controls.css';
import '#shared/marks/drawing/marks.css';
import { connect } from './core/host/index.ts';

// Not awaited at the top level: the window's script imports this one, and each would wait for the other.
async function begin(): Promise<void> {
  const loading = import('./window.ts');
  const host = await connect();
  const start = await host.call('app.start');
  const opening = start.folder === null ? null : host.call('campaign.open', { folder: start.folder });
  const [{ showWindow }] = await Promise.all([loading, opening?.catch(() => undefined)]);
  await showWindow(host, start, opening);
}

void begin();
