import { spawnSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from '../support/database.ts';

const ILLEGAL = 'test/fixtures/teams/showdown/illegal-in-ou.txt';

const team = (...args) =>
  spawnSync(process.execPath, ['dist/cli/main.js', 'team', ...args], { encoding: 'utf8', env: {} });

async function fileOf(text) {
  const path = join(await scratchFolder(), 'teams.txt');
  await writeFile(path, text);
  return path;
}

it('accepts a team with no format, and lists its problems in one', () => {
  expect(team(ILLEGAL)).toMatchObject({ status: 0, stdout: expect.stringMatching(/fits no format[^]*Dragonite +5 /) });
  const { status, stdout } = team(ILLEGAL, '--format', 'ou', '--json');
  const [{ problems, pokemon }] = JSON.parse(stdout).teams;
  expect([status, pokemon.length]).toEqual([1, 4]);
  expect(problems.map((problem) => problem.split(':')[0])).toEqual(['Line 1', 'Line 5', 'Line 9', 'Line 13']);
});

it("prints a backup's teams as JSON, though one is unreadable", async () => {
  const path = await fileOf(
    '=== [gen1ou] A ===\nTauros\n- Stomp\n=== [gen9ou] B ===\nMew\n- Cut\n=== [gen1uu] C ===\nTaurus',
  );
  const { status, stdout } = team(path, '--json');
  const stats = { hp: 353, attack: 298, defense: 288, speed: 318, special: 238 };
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toEqual({
    teams: [
      { name: 'A', problems: [], pokemon: [{ species: 'Tauros', level: 100, moves: ['Stomp'], stats }] },
      { name: 'C', problems: ['Line 8: "Taurus" is not a Pokémon. Did you mean Tauros?'], pokemon: [] },
    ],
  });
});

it('does not take a file with a stray zero byte for UTF-16', async () => {
  const result = team(await fileOf(`${'Tauros\n- Stomp\n'.repeat(6)}\0`));
  expect(result).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('not plain text') });
});

it('refuses too large a file in one line', async () => {
  const result = team(await fileOf('\n'.repeat(4 * 1024 * 1024 + 1)), '--json');
  expect(result).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(/^error: .*over 4 MB.*\n$/) });
});
