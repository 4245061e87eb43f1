import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** The folder under which new campaigns go. `system` is the player's Documents, for a host that can ask. */
export function documentsFolder(system = join(homedir(), 'Documents')): string {
  return resolve(process.env.SORTES_DOCUMENTS || system);
}
