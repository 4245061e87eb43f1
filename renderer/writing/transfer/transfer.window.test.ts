import { expect, test, vi } from 'vitest';
import { openRig } from '../../core/testing/rig.ts';

test('a campaign that is still being read when it is left, as by a restore, leaves no error behind', async () => {
  const rig = await openRig({ 'journal/001 Night.md': 'Rain.' });
  const { commands, index, stage } = rig.core;
  Object.assign(rig.storage.handlers, { 'app.start': () => rig.core.start });
  commands.run('campaign.open', undefined);
  await vi.waitFor(() => expect(document.querySelector('.cm-editor')).toBeNull());
  const asked = vi.spyOn(rig.storage.handlers, 'pages.read');
  stage.attempt(() => index.read(['journal/001 Night.md']));
  await vi.waitFor(() => expect(asked.mock.settledResults[0]?.type).toBe('rejected'));
  expect(stage.notices).toEqual([]);
});
