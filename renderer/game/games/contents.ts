import type { Game } from '#shared/engine/game.ts';
import { counted } from '#shared/text/figures.ts';

/** `4 moves · 9 on the sheet · 1 table` */
export function contentsOf({ moves, sheet, world, tableNames = [] }: Game): string {
  return [
    counted(moves.length, 'move'),
    sheet.length > 0 && `${sheet.length} on the sheet`,
    world.length > 0 && `${world.length} for the world`,
    tableNames.length > 0 && counted(tableNames.length, 'table'),
  ]
    .filter(Boolean)
    .join(' · ');
}
