/** `npm start [-- ARGUMENT…]` installs and builds where it must, and then is the `sortes` command. */
import { pathToFileURL } from 'node:url';
import { CLI, ensureBuilt, ensureInstalled } from './project.js';

ensureInstalled();
ensureBuilt();
// npm has moved to the checkout, but a folder that the player names counts from where they stand.
process.chdir(process.env.INIT_CWD ?? '.');
await import(pathToFileURL(CLI).href);
