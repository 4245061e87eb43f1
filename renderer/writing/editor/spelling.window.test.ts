import { expect, test, vi } from 'vitest';
import { openRig } from '../../core/testing/rig.ts';

test('the page is checked for spelling until that is switched off', async () => {
  const rig = await openRig({ 'journal/001 Night.md': 'Rain.' });
  const isChecked = () => rig.core.journal.view.contentDOM.getAttribute('spellcheck');
  expect(isChecked()).toBe('true');
  rig.core.commands.run('settings.open', 'Appearance');
  await vi.waitFor(() => rig.click(/^Check spelling/));
  await vi.waitFor(() => expect(isChecked()).toBe('false'));
});
