import type { Completion, CompletionSource } from '@codemirror/autocomplete';
import { unlink } from '#shared/markdown/links.ts';
import { caption, withValue } from '#shared/systems/facts/fact.ts';
import { fitting, spelling } from '#shared/systems/facts/finding.ts';
import { questionAt } from '../../core/text/question.ts';
import type { Asker } from './asker.svelte.ts';
import { questionField } from './question-field.ts';
import { TYPED_WEIGHT } from '../common/facts/weighing.ts';

const MOST_OFFERED = 30;

/** What may be the beginning of a weight. */
export const SIGNED = /[\s?？؟][+−–-](?: ?\S.{0,80})?$/;

/** Offers the Facts and Themes that fit what is typed after a `+` or a `-` behind a question. */
export function factCompletion(asker: Asker): CompletionSource {
  return ({ state, pos }) => {
    const question = state.field(questionField) && questionAt(state);
    if (!question) return null;
    const before = question.weighing.slice(0, Math.max(0, question.weighing.length - (question.to - pos)));
    const typed = before
      .match(TYPED_WEIGHT)
      ?.at(-1)
      ?.replace(/^\s?\S ?/, '');
    if (typed === undefined || /\s$|:/.test(typed)) return null;

    const { facts } = asker;
    const found = fitting(typed, facts).slice(0, MOST_OFFERED);
    const options = found.map((fact): Completion => ({
      label: unlink(withValue(fact)),
      detail: caption(fact),
      apply(view, _completion, from, to): void {
        const insert = `${spelling(fact, facts)} `;
        const selection = { anchor: from + insert.length };
        view.dispatch({ changes: { from, to, insert }, selection, userEvent: 'input.complete' });
      },
    }));
    return { from: pos - typed.length, options, filter: false };
  };
}
