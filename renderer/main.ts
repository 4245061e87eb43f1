/** Kept small, so that the host is already opening the campaign while the rest of the code loads. */
import './ui/tokens.css';
import './ui/controls.css';
import '#shared/marks/drawing/marks.css';
import { connect } from './core/host/index.ts';

/** Fetched early, so that the first page is laid out once and not again as each font arrives. */
const FONTS = ['1em "Literata Variable"', 'italic 1em "Literata Variable"', '1em "Inter Variable"'];

// Not awaited at the top level: the window's script imports this one, and each would wait for the other.
async function begin(): Promise<void> {
  const connecting = connect();
  for (const font of FONTS) void document.fonts.load(font, 'a');
  // Pages are sorted with one, and the first takes long to make, so that is done while the host works.
  void new Intl.Collator('en');
  const host = await connecting;
  // The page has preloaded the window's code. Run only now, it draws the first page in the same task: Chromium then
  // caches all that this compiled, and stores it after the paint and not before.
  const { showWindow } = await import('./window.ts');
  await showWindow(host);
}

void begin();
