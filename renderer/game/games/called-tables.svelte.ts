import { untrack } from 'svelte';
import { callsOtherTables } from '#shared/engine/problems.ts';
import type { Needs } from '../../core/core.ts';
import type { Tables } from '../common/tables/tables.ts';

/** Lets the ledger tell of a table that a move calls and nothing has. The tables are loaded only if some move calls one. */
export function checkCalledTables({ ledger, stage }: Needs<'ledger' | 'stage'>, tables: Tables): void {
  const isNeeded = $derived(ledger.isWhole && ledger.games.some(callsOtherTables));
  $effect(() => {
    if (!isNeeded) return;
    untrack(() =>
      stage.attempt(() =>
        tables.whenLoaded((catalogue) =>
          ledger.knowTables((name) => untrack(() => catalogue.catalogue().find({ name })) !== undefined),
        ),
      ),
    );
  });
}
