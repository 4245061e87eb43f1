import type { MarkBase, MarkKind } from '../../marks/kind.ts';
import { named } from '../../marks/named.ts';
import { escapeWords, terms, undivided, words } from '../../marks/words.ts';
import { figure, readFigure } from '../../text/figures.ts';
import { ENDINGS, type Ending } from './rules/beats.ts';
import type { Beat, BeatsState } from './state.ts';

export interface SceneMark extends MarkBase {
  readonly kind: 'scene';
  readonly question: string;
}

export interface SceneEndMark extends MarkBase {
  readonly kind: 'scene-end';
  readonly answer: string;
  readonly ending?: Ending;
  readonly minutes?: number;
}

export const scene: MarkKind<SceneMark, BeatsState> = {
  kind: 'scene',
  form: 'quote',
  labels: ['Scene'],
  example: '> **Scene:** Who rang the bell?',

  read(parts) {
    const question = words(undivided(parts));
    return question ? { kind: 'scene', question } : 'A scene needs its question.';
  },
  write: ({ question }) => ({ label: 'Scene', subject: escapeWords(question) }),
  show: ({ question }) => ({ role: 'scene', label: 'Scene', subject: question }),
  fold: (state, { question }) => changePresentBeat(state, { question, answer: undefined }),
};

export const sceneEnd: MarkKind<SceneEndMark, BeatsState> = {
  kind: 'scene-end',
  form: 'quote',
  labels: ['Scene ends'],
  example: '> **Scene ends:** The ferryman rang it (question answered, 24 min)',

  read(parts) {
    const how = parts.detail && !parts.result ? readHow(parts.detail) : null;
    return { kind: 'scene-end', answer: how ? words(parts.subject) : words(undivided(parts)), ...how };
  },
  write: (mark) => ({ label: 'Scene ends', subject: escapeWords(mark.answer), detail: howItEnded(mark).join(', ') }),
  show: (mark) => ({ role: 'scene', label: 'Scene ends', subject: mark.answer, notes: howItEnded(mark) }),
  fold: (state, { answer, minutes }) => changePresentBeat(state, { answer, minutes }),
  brings: (_mark, next, { together }) => together && next.kind === 'foe leaves',
};

/** Null when the brackets hold anything else, and so belong to the answer. */
function readHow(detail: string): Pick<SceneEndMark, 'ending' | 'minutes'> | null {
  const how: { ending?: Ending; minutes?: number } = {};
  for (const term of terms(detail)) {
    const ending = named(ENDINGS, term);
    const minutes = readFigure(/^([\d,]+) ?min(?:ute)?s?\.?$/i.exec(term)?.[1] ?? '');
    if (ending) how.ending = ending;
    else if (minutes !== null) how.minutes = minutes;
    else return null;
  }
  return how;
}

function howItEnded({ ending, minutes }: SceneEndMark): string[] {
  return [...(ending ? [ending] : []), ...(minutes === undefined ? [] : [`${figure(minutes)} min`])];
}

function changePresentBeat(state: BeatsState, change: Partial<Beat>): void {
  const present = state.beats.at(-1);
  if (present) state.beats = [...state.beats.slice(0, -1), { ...present, ...change }];
}
