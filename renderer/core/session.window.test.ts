import { expect, test, vi } from 'vitest';
import { openRig } from './testing/rig.ts';

test('a menu opened while the campaign closes goes with it', async () => {
  const rig = await openRig({ 'journal/001 Night.md': 'Dusk.' });
  rig.core.commands.run('campaign.open');
  rig.click('The Salt Road');
  expect(rig.core.stage.openMenu).not.toBeNull();
  await vi.waitFor(() => rig.control(/^New campaign/));
  expect(rig.core.stage.openMenu).toBeNull();
});
