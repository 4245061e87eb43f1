/** Third-party notices, made from what the bundles really hold. Vite's own leave out fonts and workers. */
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readJson } from './project.js';

const PACKAGE_FOLDER = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/;

const HEADING = `Sortes includes the software, fonts and data below, each under its own licence.
The desktop app also includes Electron and Chromium, whose licences are in the files beside the program.`;

function notice(folder) {
  const { name, version, license, author, homepage } = readJson(folder, 'package.json');
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice|ofl)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  if (!license && texts.length === 0) throw new Error(`${name} states no licence, so it cannot be shipped.`);
  const heading = [`${name} ${version}`, license, author?.name ?? author, homepage].filter(Boolean).join('\n');
  return [heading, ...texts].join('\n\n');
}

export function gatherNotices() {
  const folders = new Set();
  return {
    plugin() {
      let root;
      return {
        name: 'notices',
        configResolved: (config) => void (root = config.root),
        generateBundle(_options, bundle) {
          const assets = Object.values(bundle).flatMap((file) => file.originalFileNames ?? []);
          for (const id of [...this.getModuleIds(), ...assets.map((path) => resolve(root, path))]) {
            const folder = PACKAGE_FOLDER.exec(id.replaceAll('\\', '/'))?.[0];
            if (folder && !id.startsWith('\0')) folders.add(folder);
          }
        },
      };
    },
    text: () => `${[HEADING, ...new Set([...folders].map(notice).sort())].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`,
  };
}
