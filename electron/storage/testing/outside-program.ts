import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export interface OutsideEdit {
  folder: string;
  /** The first line of the page, and what it becomes. */
  line: string;
  becomes: string;
  how: 'in place' | 'rename' | 'delete and create';
}

/** Changes the first line of the journal file that has it. False if none has, as in the middle of a batch. */
export function editOutside({ folder, line, becomes, how }: OutsideEdit): boolean {
  for (const name of readdirSync(join(folder, 'journal')).filter((each) => each.endsWith('.md'))) {
    const file = join(folder, 'journal', name);
    const text = readFileSync(file, 'utf8');
    if (!text.startsWith(line)) continue;
    if (how === 'delete and create') rmSync(file);
    writeFileSync(how === 'rename' ? `${file}~` : file, becomes + text.slice(line.length));
    if (how === 'rename') renameSync(`${file}~`, file);
    return true;
  }
  return false;
}
