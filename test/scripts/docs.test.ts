import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { PAGES, withTables } from '../../scripts/generate-docs.ts';

const read = (path) => readFileSync(path, 'utf8');
const anchorsOf = (path) =>
  read(path)
    .match(/(?<=^#+ ).*/gm)
    .map((heading) =>
      heading
        .toLowerCase()
        .replaceAll(/[^\p{L}\d -]/gu, '')
        .replaceAll(' ', '-'),
    );

it('has generated tables that `npm run docs` would not change', () => {
  const withoutPadding = (text) => text.replaceAll(/\s+/g, ' ').replaceAll(/-{3,}/g, '---');
  for (const path of PAGES) expect(withoutPadding(read(path))).toBe(withoutPadding(withTables(read(path))));
});

it('has no link or picture that leads nowhere, and lists every page in the README', () => {
  const linksOf = (path) =>
    (read(path).match(/(?<=\]\(|src=")(?!https?:)[^)"]+/g) ?? []).map((link) => {
      const [file, anchor] = link.split('#');
      return { from: path, to: file ? join(dirname(path), file) : path, anchor };
    });
  const isBroken = ({ to, anchor }) => !existsSync(to) || (anchor && !anchorsOf(to).includes(anchor));
  expect(['README.md', ...PAGES].flatMap(linksOf).filter(isBroken)).toEqual([]);
  expect(linksOf('README.md').map(({ to }) => to)).toEqual(expect.arrayContaining(PAGES));
});
