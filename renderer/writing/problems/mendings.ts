import { printMark, kindOf } from '#shared/game/marks.ts';
import type { Mark } from '#shared/game/systems.ts';
import type { Problem } from '#shared/ledger/problem.ts';
import { findGitConflicts } from '#shared/markdown/git-conflicts.ts';
import { INLINE } from '#shared/markdown/mark-syntax.ts';
import { spanAt } from '#shared/markdown/span.ts';
import type { Place } from '#shared/marks/kind.ts';
import { IN_FENCE } from '#shared/marks/scan.ts';
import { both } from '#shared/merge/both.ts';
import { layoutField } from '../../core/text/layout-field.ts';
import { marksField, showSource } from '../../core/text/marks-field.ts';
import type { Needs } from '../../core/core.ts';
import type { MenuItem } from '../../ui/stage.svelte.ts';

/** The ways to mend a problem, the likeliest first. */
export function mendings(
  {
    arranger,
    commands,
    host,
    ledger,
    panes,
    pen,
  }: Needs<'arranger' | 'commands' | 'host' | 'ledger' | 'panes' | 'pen'>,
  problem: Problem,
): MenuItem[] {
  const { page, line } = problem;
  const markAt = (place: Place): Mark | undefined =>
    ledger.summary(place.page).marks.find((found) => found.line === place.line)?.mark;

  const edit: MenuItem = {
    title: 'Edit the line',
    async run(): Promise<void> {
      await panes.go(problem);
      panes.active.view.dispatch({ effects: showSource.of(true) });
    },
  };

  const trash: MenuItem = { title: 'Look in the trash', run: () => commands.run('trash.open') };

  /** Rewrites the line as one undo step. */
  const rewrite = (title: string, fix: (source: string) => string): MenuItem => ({
    title,
    async run(): Promise<void> {
      await panes.go(problem);
      const { from, to, text } = panes.active.view.state.doc.line(line);
      panes.active.view.dispatch({ changes: { from, to, insert: fix(text) } });
    },
  });

  const unfence: MenuItem = {
    title: 'Make those two lines dividers',
    async run(): Promise<void> {
      await panes.go(problem);
      const { state } = panes.active.view;
      const ends = state.field(marksField).fences.find(([first, last]) => first < line && line < last) ?? [];
      const changes = ends.map((end) => state.doc.line(end)).map(({ from, to }) => ({ from, to, insert: '* * *' }));
      panes.active.view.dispatch({ changes });
    },
  };

  const keepSides = (title: string, keep: (first: string, second: string) => string): MenuItem => ({
    title,
    async run(): Promise<void> {
      await panes.go(problem);
      const { state } = panes.active.view;
      const conflict = spanAt(
        findGitConflicts(state.doc.toString(), state.field(layoutField)),
        state.doc.line(line).from,
      );
      if (!conflict) return;
      const { from, to, first, second } = conflict;
      const insert = keep(state.sliceDoc(first.from, first.to), state.sliceDoc(second.from, second.to));
      panes.active.view.dispatch({ changes: { from, to, insert } });
    },
  });

  switch (problem.cause) {
    case 'git conflict':
      return [
        keepSides('Keep both sides', both),
        keepSides('Keep the first side', (first) => first),
        keepSides('Keep the second side', (_, second) => second),
      ];
    case 'unreadable':
      return [problem.message === IN_FENCE ? unfence : edit, rewrite('Keep it as plain text', plain)];
    case 'unknown owner': {
      const make = (kind: 'character' | 'note'): MenuItem => ({
        title: `Make a ${kind} called ${problem.name}`,
        run: () => arranger.create(kind, problem.name),
      });
      return [make('character'), make('note'), trash, edit];
    }
    case 'two owners': {
      const rename = async (path: string): Promise<unknown> =>
        panes.active.open(path).then(() => commands.run('page.rename'));
      return [...problem.paths.map((path) => ({ title: `Rename ${path}`, run: () => rename(path) })), edit];
    }
    case 'changed copy': {
      const original = markAt(problem.original);
      return [
        rewrite('Count it as a new mark', (source) => source.replace(markAt(problem)?.stamp ?? '', pen.stamp())),
        ...(original && kindOf(original).form !== 'inline'
          ? [rewrite('Make it match the original', () => printMark(original))]
          : []),
        { title: 'Show the original', run: () => panes.go(problem.original) },
      ];
    }
    case 'file':
      return [edit, { title: 'Show in folder', run: () => host.call('page.reveal', { path: page }) }];
    case 'rules': {
      const mark = markAt(problem);
      // All that can be wrong with a line that names its map is that the map has gone.
      return mark && 'map' in mark ? [trash, edit] : [edit];
    }
  }
}

/** Without its bold label, or its `#roll` address, a line is no longer taken for a mark. */
function plain(source: string): string {
  const unlabelled = source.replace(/^([\s\d.)*+>-]*?>[\s\d.)*+>-]*?)(\*\*|__)(.*?)(?:\2|$)/, '$1$3');
  return unlabelled === source ? source.replace(INLINE, '$1') : unlabelled;
}
