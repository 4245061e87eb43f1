import { expect, test, vi } from 'vitest';
import { flushSync } from 'svelte';
import { openRig } from '../../core/testing/rig.ts';

test('settings that cannot be written cannot be changed, and the dialog says why', async () => {
  const rig = await openRig({ 'journal/001 Night.md': '' });
  (await rig.core.store.load('campaign.md')).dispatch({ changes: { from: 4, insert: 'title: [Salt\n' } });
  rig.core.commands.run('settings.open', 'Campaign');
  await vi.waitFor(() => expect(rig.control('Name', 'Settings').matches(':disabled')).toBe(true));
  expect(rig.read('Settings')).toContain('The front matter cannot be read');
  rig.click('Open campaign.md');
  await vi.waitFor(() => expect(rig.core.journal.path).toBe('campaign.md'));
});

test('a failure while a dialog is open is shown in the dialog', async () => {
  const rig = await openRig({ 'journal/001 Night.md': '' });
  rig.core.commands.run('settings.open');
  await vi.waitFor(() => rig.part('Settings', 'dialog'));
  rig.core.stage.attempt(() => Promise.reject(new Error('The disk is full.')));
  await vi.waitFor(() => expect(rig.part('Settings', 'dialog').textContent).toContain('The disk is full.'));
  rig.core.stage.closeDialog();
  flushSync();
  expect(rig.notices).toEqual(['The disk is full.']);
});

test('a name that is emptied shows the folder’s again, which the campaign then has', async () => {
  const rig = await openRig({ 'journal/001 Night.md': '' });
  rig.core.commands.run('settings.open', 'Campaign');
  const name = await vi.waitFor(() => rig.control('Name', 'Settings') as HTMLInputElement);
  rig.fill('Name', '');
  name.dispatchEvent(new Event('change', { bubbles: true }));
  await expect.poll(() => name.value).toBe(rig.core.settings.campaignName);
});
