import { onMount } from 'svelte';
import type { Command } from '../../core/command.ts';
import type { Feature, MarkAction, MarkAt } from '../../core/feature.ts';
import type { Needs } from '../../core/core.ts';
import { editorOf, endScene, leaveNote, poseQuestion, startBeat, startNextEntry } from './acts.ts';
import DrawOn from './DrawOn.svelte';
import RecapStrip from './RecapStrip.svelte';
import { provideSitting, Sitting } from './sitting.svelte.ts';
import Tracker from './Tracker.svelte';

export default function beats(
  core: Needs<
    | 'arranger'
    | 'commands'
    | 'host'
    | 'index'
    | 'journal'
    | 'ledger'
    | 'memory'
    | 'moment'
    | 'pen'
    | 'settings'
    | 'stage'
  >,
): Feature[] {
  const sitting = provideSitting(new Sitting(core, () => Date.now()));
  onMount(() => sitting.follow());

  const command = (id: string, title: string, run: () => unknown, more: Partial<Command>): Command => ({
    id,
    title,
    menu: 'Play',
    needsState: true,
    isChange: true,
    run,
    ...more,
  });

  const edit = (at: MarkAt): MarkAction[] => {
    const run = editorOf(core, at);
    return run ? [{ title: 'Edit…', run }] : [];
  };

  const tracker: Feature = {
    switch: 'beats',
    group: 'Beats and scenes',
    commands: [
      command('beat.next', 'Next beat', () => startBeat(core, sitting), {
        key: 'Mod-]',
        spareKey: 'Mod-Shift-b',
        slash: 'beat',
      }),
      command('scene.end', 'End the scene', () => endScene(core, sitting), {
        key: 'Mod-[',
        spareKey: 'Mod-Shift-s',
        slash: 'end',
      }),
      command('scene.pose', 'Pose the scene’s question', () => poseQuestion(core), { slash: 'scene' }),
      ...(['Hook', 'Climax', 'Revelation', 'Cliffhanger'] as const).map((type) => {
        const slash = type.toLowerCase();
        return command(`beat.${slash}`, `Start the ${type}`, () => startBeat(core, sitting, type), { slash });
      }),
    ],
    panels: [
      { place: 'top', order: 10, component: Tracker },
      { place: 'now', order: 5, component: DrawOn },
    ],
    markActions: (at) => (at.mark.kind === 'reminder' ? [] : edit(at)),
  };

  // Coming back to a campaign is no rules system, so no switch takes it away.
  const recap: Feature = {
    commands: [
      command('recap.show', 'Previously…', () => (sitting.showsRecap = !sitting.showsRecap), {
        key: 'Mod-Shift-y',
        slash: 'previously',
      }),
      command('recap.next', 'Start the next entry from here', () => startNextEntry(core, sitting), {
        key: 'Mod-Alt-Enter',
      }),
      command('recap.note', 'Note to self', () => leaveNote(core), { slash: 'remind' }),
    ],
    panels: [{ place: 'top', order: 20, component: RecapStrip }],
    settings: [{ title: 'Pacing', holds: ['The length of a beat'], load: () => import('./PacingSettings.svelte') }],
    markActions: (at) => (at.mark.kind === 'reminder' ? edit(at) : []),
  };

  return [tracker, recap];
}
