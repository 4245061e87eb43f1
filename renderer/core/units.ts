/** The units of an open page. Whatever amends a mark that can bring about others goes through here. */
import { printMark, kindOf, type FoundMark } from '#shared/game/marks.ts';
import type { Mark, State } from '#shared/game/systems.ts';
import { broughtBy, fellowsOf, unitEdits, type UnitPage } from '#shared/game/unit.ts';
import type { MarkAt } from './feature.ts';
import { ownerOf } from './owners.ts';
import { firstFrom, marksField } from './text/marks-field.ts';
import { findAgain } from './pen.ts';
import type { Needs } from './core.ts';
import type { EditorState } from '@codemirror/state';

type Given = Needs<'ledger' | 'pen' | 'settings' | 'store'>;

export function stateOf(core: Given, path: string): EditorState {
  const page = core.store.peek(path);
  if (!page) throw new Error('That mark is no longer on screen.');
  return page.state;
}

function shownPage(core: Given, path: string): UnitPage {
  const { ledger, settings } = core;
  const state = stateOf(core, path);
  return {
    marks: state.field(marksField).marks,
    isBlank: (line) => state.doc.line(line).text.trim() === '',
    before(found) {
      const at = { ...found, page: path };
      return { state: ledger.stateBefore(at), owner: ownerOf(core, at), settings: (section) => settings.of(section) };
    },
  };
}

/** What a mark has brought about. Throws if the mark has changed or gone. */
export function brought(core: Given, at: MarkAt): FoundMark[] {
  if (!kindOf(at.mark).brings) return [];
  return broughtBy(shownPage(core, at.page), indexOf(core, at));
}

/** What goes when a mark is deleted: what it brought about, and the rest of its act. */
export function goingWith(core: Given, at: MarkAt): FoundMark[] {
  const fellows = kindOf(at.mark).changes ? fellowsOf(shownPage(core, at.page), indexOf(core, at)) : [];
  const after = [at, ...fellows].flatMap((found) => brought(core, { ...found, page: at.page }));
  return [...new Set([...fellows, ...after])].filter(({ line }) => line !== at.line);
}

function indexOf(core: Given, at: MarkAt): number {
  const state = stateOf(core, at.page);
  const { marks } = state.field(marksField);
  const index = firstFrom(marks, at.line);
  return marks[index]?.mark === at.mark ? index : firstFrom(marks, findAgain(state, at).line);
}

/** What must stay on a page when the marks `gone` make way for `replacedBy`, because later marks build on them. */
export function leftBy(
  core: Given,
  page: string,
  gone: readonly FoundMark[],
  replacedBy: readonly Mark[] = [],
): Mark[] {
  const { ledger } = core;
  const below = (): State =>
    ledger.stateBefore({ page, line: gone.reduce((last, { line }) => Math.max(last, line), 0) + 1 });
  return gone.flatMap((found) => {
    const left = kindOf(found.mark).leaves?.(found.mark, {
      owner: ownerOf(core, { ...found, page }),
      replacedBy,
      below,
      latest: () => ledger.latest(),
    });
    return left ? [left as Mark] : [];
  });
}

/**
 * Puts what `amend` returns in place of a mark and all that it brought about, as one undo step. The mark itself
 * comes first, and an empty list deletes the unit. A line that would say the same is left as it was typed.
 */
export function amendUnit(core: Given, at: MarkAt, amend: (brought: readonly Mark[]) => readonly Mark[]): void {
  const others = brought(core, at);
  replaceUnit(core, at.page, [at, ...others], amend(others.map(({ mark }) => mark)));
}

export function deleteUnit(core: Given, at: MarkAt): void {
  replaceUnit(
    core,
    at.page,
    [at, ...goingWith(core, at)].sort((one, other) => one.line - other.line),
    [],
  );
}

function replaceUnit(core: Given, page: string, unit: readonly FoundMark[], amended: readonly Mark[]): void {
  const marks = [...amended, ...leftBy(core, page, unit, amended)];
  const edits = unitEdits(shownPage(core, page), unit, marks)
    .filter(([{ mark }, by]) => by.map(printMark).join('\n') !== printMark(mark))
    .map(([found, by]) => [{ ...found, page }, by] as const);
  if (edits.length > 0) core.pen.replace(...edits);
}
