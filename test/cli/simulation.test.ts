import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { outFile } from '../../src/cli/simulation/out-file.ts';
import { readTeamFile } from '../../src/cli/simulation/team-file.ts';
import { coloursFor } from '../../src/cli/terminal/output.ts';
import { Progress } from '../../src/cli/terminal/progress.ts';
import { playTournament, rank } from '../../src/engines/tournament/index.ts';
import { scratchFolder } from '../support/database.ts';

const MAIN = 'dist/cli/main.js';
const TEAMS = ['test/fixtures/teams/classic.txt', 'test/fixtures/teams/rival.txt'];
const ESCAPE = '\u001b';

function tallgrass(args, env = {}) {
  return new Promise((resolve) => {
    execFile(process.execPath, [MAIN, ...args], { env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

describe('tournament', () => {
  test('prints the ranking, keeps progress off standard output, and honours NO_COLOR', async () => {
    const { code, stdout, stderr } = await tallgrass(['tournament', '--top', '2', '--seed', '2'], {
      NO_COLOR: '1',
      FORCE_COLOR: '1',
    });
    expect(code).toBe(0);
    expect(stdout).toMatch(/🥇 +1 +Mewtwo +149 +1 +99.3% +446\n🥈 +2 +Articuno.*\n\n/);
    expect(stderr).toMatch(/--seed 2\n11,325 of 11,325 pairings/);
    expect(stdout + stderr).not.toContain(ESCAPE);
  });

  test('gives the same JSON on any number of workers, and saves it', async () => {
    const out = join(await scratchFolder(), 'new folder', 'ranking.JSON');
    const args = ['tournament', '--rules', 'full', '--battles', '2', '--seed', '5', '--top', '3', '--json'];
    const [one, two] = [
      await tallgrass([...args, '--workers', '1']),
      await tallgrass([...args, '--workers', '2', '--out', out]),
    ];
    expect(two.stdout).toBe(one.stdout);
    expect(await readFile(out, 'utf8')).toBe(one.stdout);
    const { rankings } = JSON.parse(one.stdout);
    expect(rankings).toHaveLength(151);
    expect(Object.keys(rankings[0])).toEqual([
      'rank',
      'name',
      'wins',
      'losses',
      'draws',
      'winRate',
      'score',
      'winRateLow',
      'winRateHigh',
    ]);
  });

  test('still saves its file when nobody reads its output', async () => {
    const out = join(await scratchFolder(), 'ranking.csv');
    const child = spawn(process.execPath, [MAIN, 'tournament', '--out', out]);
    child.stdout.destroy();
    child.stderr.destroy();
    expect(await once(child, 'exit')).toEqual([0, null]);
    const lines = (await readFile(out, 'utf8')).trimEnd().split('\r\n');
    expect(lines.slice(0, 2)).toEqual([
      '\ufeffrank,name,wins,losses,draws,winRate,score',
      '1,Mewtwo,149,1,0,0.993333,446',
    ]);
    expect(lines).toHaveLength(152);
  });

  test('draws a heat map in place of an older file, and leaves nothing else behind', async () => {
    const folder = await scratchFolder();
    await writeFile(join(folder, 'map.png'), 'old');
    const tournament = { rules: 'power', data: 'gen1', battles: 1, seed: 1 };
    const scoreboard = playTournament(tournament);
    await (
      await outFile(join(folder, 'map.png'))
    )(tournament, rank(tournament, scoreboard), scoreboard);
    const png = await readFile(join(folder, 'map.png'));
    expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(['PNG', 2262, 2374]);
    expect(await readdir(folder)).toEqual(['map.png']);
  });

  test('finds out that its file is unwritable before it plays', async () => {
    const folder = await scratchFolder();
    await mkdir(join(folder, 'folder.csv'));
    await expect(outFile(join(folder, 'folder.csv'))).rejects.toThrow('it is a folder');
    await expect(outFile('package.json/ranking.csv')).rejects.toThrow('part of that path is a file');
    await expect(outFile('ranking.xlsx')).rejects.toThrow('ends in .json, .csv or .png');
  });
});

test('matchup narrates a battle, and its JSON tells the same one', async () => {
  const args = ['matchup', 'MEWTWO', '149', '--rules', 'full', '--seed', '4'];
  const [{ stdout }, json] = [await tallgrass(args), JSON.parse((await tallgrass([...args, '--json'])).stdout)];
  expect(json).toMatchObject({ pokemon: ['Mewtwo', 'Dragonite'], winner: 0, odds: { battles: 10_000 } });
  expect(json.log.slice(0, 2)).toEqual(['Turn 1', 'Mewtwo used Psychic.']);
  for (const line of json.log) expect(stdout).toContain(line);
  expect(stdout).toMatch(/Mewtwo +Psychic +415 .*Odds: Mewtwo \d/s);
});

describe('simulate', () => {
  test('gives the same four figures on any number of workers', async () => {
    const args = ['simulate', ...TEAMS, '--battles', '1,001', '--seed', '3', '--json'];
    const [one, two] = [
      await tallgrass(args),
      await tallgrass([...args, '--workers', '2', '--policy', 'random,random']),
    ];
    expect(two.stdout).toBe(one.stdout);
    const { battles, wins, draws, turns, ...rest } = JSON.parse(one.stdout);
    expect([battles, wins[0] + wins[1] + draws, rest]).toEqual([1001, 1001, {}]);
    expect(turns).toBeGreaterThan(10 * battles);
  });

  test('takes a policy for each side', async () => {
    const { stdout } = await tallgrass([
      'simulate',
      TEAMS[1],
      TEAMS[1],
      '--battles',
      '10',
      '--seed',
      '1',
      '--policy',
      'normal,easy',
    ]);
    expect(stdout).toMatch(/rival.txt +normal +(9|10) .*\n.*rival.txt +easy /);
  });

  test('reads UTF-16 in either order, with or without its mark', async () => {
    const [path, text] = [join(await scratchFolder(), 'team.txt'), await readFile(TEAMS[0], 'utf8')];
    const clean = await readTeamFile(TEAMS[0]);
    for (const mark of ['', '\ufeff']) {
      const bytes = Buffer.from(mark + text.replaceAll('\n', '\r\n'), 'utf16le');
      for (const content of [bytes, Buffer.from(bytes).swap16()]) {
        await writeFile(path, content);
        expect(await readTeamFile(path)).toEqual(clean);
      }
    }
  });

  test('takes a file of 64 KB, and names what is wrong with any other', async () => {
    const path = join(await scratchFolder(), 'team.txt');
    const reading = async (content) => (await writeFile(path, content), readTeamFile(path));
    expect(await reading('Mew\n- Surf'.padEnd(65_536, '\n'))).toHaveLength(1);
    await expect(reading('Mew\n- Surf'.padEnd(65_537, '\n'))).rejects.toThrow('over 64 KB');
    await expect(reading('Mew\n- Serf')).rejects.toThrow('team.txt, line 2: "Serf" is not a move. Did you mean Surf?');
    await expect(reading('{\\rtf1\\ansi Mew')).rejects.toThrow('not plain text');
    await expect(reading(Buffer.from('89504e470d0a1a0a0000', 'hex'))).rejects.toThrow('not plain text');
    await expect(readTeamFile('test')).rejects.toThrow('it is a folder');
  });
});

test.each([
  [['tournament', '--rules', 'ful'], 'Allowed choices are power, full'],
  [['tournament', '--battle', '5'], 'Did you mean --battles?'],
  [['tournament', '--battles', '1.5'], 'whole number from 1 to 100,000'],
  [['tournament', '--seed', '4294967296'], 'whole number from 0 to 4,294,967,295'],
  [['tournament', '--rules', 'full', '--data', 'modern'], 'no modern data'],
  [['matchup', 'mew', 'dragon\nite2'], 'Did you mean Dragonite?'],
  [['simulate', TEAMS[0], 'nowhere.txt'], 'there is no such file'],
  [['simulate', ...TEAMS, '--policy', 'hard,easy,easy'], 'random, easy, normal, hard'],
])('%j is refused in one line', async (args, reason) => {
  const { code, stdout, stderr } = await tallgrass(args);
  expect([code, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(stderr).toContain(reason);
});

describe('on a terminal', () => {
  test('colour follows the stream, FORCE_COLOR and NO_COLOR', () => {
    const has = (isTTY, env) => coloursFor({ isTTY }, env).isColorSupported;
    expect([has(true, {}), has(false, { FORCE_COLOR: '1' }), has(true, { NO_COLOR: '' })]).toEqual([true, true, true]);
    expect([has(false, { CI: '1' }), has(true, { NO_COLOR: '1' }), has(true, { TERM: 'dumb' })]).toEqual([
      false,
      false,
      false,
    ]);
  });

  test('progress is redrawn in place, no more often than the eye follows, and never wraps', () => {
    const [frames, clock] = [[], { time: 0 }];
    const screen = { isTTY: true, columns: 60, write: (frame) => frames.push(frame) };
    const progress = new Progress(100, 'pairings', screen, () => clock.time, { NO_COLOR: '1' });
    progress.update(1);
    clock.time = 1000;
    progress.update(25, () => ['x'.repeat(80)]);
    progress.update(100);
    expect(frames.slice(1)).toEqual([
      `${ESCAPE}[1A${ESCAPE}[J${'█'.repeat(6)}${'░'.repeat(18)} 25 of 100 pairings, 3.0 s left\n${'x'.repeat(59)}\n`,
      `${ESCAPE}[2A${ESCAPE}[J${'█'.repeat(24)} 100 of 100 pairings, in 1.0 s\n\n`,
    ]);
  });
});
