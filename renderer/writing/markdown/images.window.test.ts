import { expect, test } from 'vitest';
import { openRig } from '../../core/testing/rig.ts';

test('an image that was not found is looked for again when the player comes back to the window', async () => {
  const rig = await openRig({ 'journal/001 Night.md': '![Gate](../images/gate.png)\n\nRain.' });
  const image = () => rig.core.journal.view.contentDOM.querySelector('.md-image img');
  for (let tries = 0; tries < 10; tries++) image()?.dispatchEvent(new Event('error'));
  expect(rig.core.journal.view.contentDOM.textContent).toContain('Image not found: gate.png');
  window.dispatchEvent(new Event('focus'));
  expect(image()?.getAttribute('src')).toContain('gate.png');
});
