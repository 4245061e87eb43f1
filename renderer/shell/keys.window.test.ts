import { expect, test } from 'vitest';
import { openRig } from '../core/testing/rig.ts';
import { isEnglishLayout } from '../ui/keyboard/keyboard.ts';
import { Keymap } from '../ui/keyboard/keymap.ts';
import { whyTaken } from '../ui/keyboard/taken-keys.ts';
import { chordFor, LAYOUTS } from '../ui/keyboard/testing/layouts.ts';

/** A link under the cursor comes first, and a table's page is otherwise test-rolled. */
const SHARING = ['table.test', 'game.test', 'link.follow'];

test('every command with a key shows one that runs it, on each system, host and layout', async () => {
  const commands = (await openRig()).core.commands.all.filter(({ key }) => key);
  expect(commands.length).toBeGreaterThan(45);
  const faults: string[] = [];
  for (const system of ['windows', 'mac', 'linux'] as const) {
    for (const host of ['desktop', 'browser'] as const) {
      for (const [layout, [alone]] of Object.entries(LAYOUTS)) {
        // A browser may not tell the layout.
        for (const isEnglish of new Set([isEnglishLayout([...alone]), false])) {
          const keyboard = { system, host, isEnglish };
          const keymap = new Keymap(commands, {}, keyboard);
          for (const { id, key, spareKey } of commands) {
            const fault = (what: string) => faults.push(`${id} on ${layout} ${system} ${host}: ${what}`);
            const runs = (press) =>
              keymap
                .commandsFor(press)
                .map((command) => command.id)
                .join();
            const expected = SHARING.includes(id) ? SHARING.join() : id;
            const shown = keymap.keyOf(id);
            const chord = shown && chordFor(shown, layout, system);
            if (!chord || chord.types || runs(chord.press) !== expected) fault(`${shown} does not run it`);

            for (const usual of [key, spareKey].filter(Boolean)) {
              const chord = chordFor(usual, layout, system);
              const isOurs = chord && !chord.types && !whyTaken(usual, keyboard);
              // Windows does not say whether Ctrl and Alt made the & of a French 1.
              const isUnclear = system === 'windows' && layout === 'French' && usual === 'Mod-Alt-1';
              if (chord && !isUnclear && runs(chord.press) !== (isOurs ? expected : ''))
                fault(`${usual} runs “${runs(chord.press)}”`);
            }
          }
        }
      }
    }
  }
  expect(faults).toEqual([]);
});

test('a key that cannot act just now is still kept from the browser, but Undo in a field is left to it', async () => {
  const rig = await openRig({ 'journal/001 Night.md': 'The bell rang.' });
  rig.press('Mod-d');
  const passes = (key: string) =>
    document.activeElement!.dispatchEvent(
      new KeyboardEvent('keydown', { key, ctrlKey: true, bubbles: true, cancelable: true }),
    );
  expect(document.activeElement!.closest('[data-form]')).not.toBeNull();
  expect([...'1djlz'].filter(passes)).toEqual(['z']);
  expect(rig.text).toBe('The bell rang.‸');
});
