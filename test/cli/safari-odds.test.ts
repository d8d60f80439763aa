import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';

const run = (...options) =>
  spawnSync(process.execPath, ['dist/cli/main.js', 'safari-odds', ...options], {
    encoding: 'utf8',
    env: { NO_COLOR: '1' },
  });

it('prints only JSON with --json: the slots in order, with unrounded fractions', () => {
  const { slots } = JSON.parse(run('--version', 'blue', '--area', 'center', '--json').stdout);
  expect(slots.map(({ level }) => level)).toEqual([22, 25, 22, 24, 31, 25, 31, 30, 23, 23]);
  expect(slots[0]).toEqual({
    species: 'Nidoran♀',
    level: 22,
    singleBall: 87.5 / 256,
    ballsOnly: expect.closeTo(0.7201, 4),
    rockThenBalls: expect.closeTo(0.4138, 4),
    baitThenBalls: expect.closeTo(0.6591, 4),
  });
});

it('prints a table, and reads names in any case', () => {
  expect(run('--version', 'Yellow', '--rod', 'SUPER').stdout).toMatch(/\nDragonair 15 +10\.55%/);
});

it('names the choices in one line when an area is unknown', () => {
  expect(run('--area', 'south')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: 'error: There is no area "south". Choose from center, east, north, west.\n',
  });
});
