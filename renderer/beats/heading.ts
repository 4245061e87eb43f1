import type { BeatMark } from '#shared/marks/pacing/beat.ts';
import { tidy } from '#shared/marks/words.ts';
import type { BeatType, Mood } from '#shared/rules/pacing/beats.ts';

/** The heading for what a form holds. The mood stays chosen there whatever the beat, but only a Hook takes it. */
export function headingOf(type: BeatType, mood: Mood, title: string): BeatMark {
  return { kind: 'beat', type, title: tidy(title), ...(type === 'Hook' && { mood }) };
}
