import { expect, test } from 'vitest';
import { importTeam } from '../../../../harness/games/gen1.ts';
import { SPECIES } from '../../../../src/engines/dex/index.ts';
import { readQuestion } from '../../../../src/features/reference/calc/question.ts';
import { drawCalc } from '../../../../src/features/reference/calc/screen.ts';
import { stage } from '../../../support/stage.ts';

test('it lists the usual attacks in private, and its controls change the question, even after a restart', async () => {
  const { ash, restart } = await stage();
  const { message, isPrivate } = await ash.command('calc', { attacker: 'tauros', defender: 'Chansey' });
  expect(isPrivate).toBe(true);
  expect(message.text).toContain('**Body Slam** 251–295 (35.7–41.9%)\n-# guaranteed 3HKO');
  await restart();
  await ash.select(message, ['Body Slam']);
  expect(message.text).toContain('Critical, 21.5%');
  await ash.click(message, 'Screen');
  expect(message.text).toMatch(/behind screens.*\*\*12\d–14\d\*\*/s);
  await ash.click(message, 'Burn');
  expect(message.text).toContain('burned Tauros → Chansey');
  await ash.click(message, 'Swap');
  expect(message.text).toMatch(/Chansey → Tauros.*Ice Beam/s);
});

test('options set the move, levels, stages and HP, and what is wrong with them is said', async () => {
  const { ash } = await stage();
  const ask = async (options) =>
    (await ash.command('calc', { attacker: 'Tauros', defender: 'Gengar', ...options })).text;
  expect(await ask({ move: 'body slam' })).toContain('It does no damage.');
  expect(await ask({ move: 'Night Shade', 'attacker-level': 50, 'defender-stage': -1, hp: 10 })).toMatch(
    /Tauros L50 → −1 Gengar.*32\/323 HP.*\*\*50\*\* \(15.4%\) · guaranteed OHKO.*\*\*99.6%\*\*.*can't learn/s,
  );
  expect(await ask({ move: 'Blizard' })).toContain('Did you mean Blizzard?');
  expect(await ask({ move: 'Crunch' })).toContain('came after Generation 1');
  expect(await ask({ move: 'Counter' })).toContain('no damage of its own');
  expect(await ask({ defender: 'Gengr' })).toContain('Did you mean Gengar?');
  const { choices } = await ash.autocomplete('calc', { attacker: 'Tauros', move: 'thunder' });
  expect(choices.map(({ name }) => name)).toEqual(['Thunder', 'Thunder Punch', 'Thunder Shock', 'Thunderbolt']);
});

test.each(['', '152,1,0,100,100,0,0,100,0,0', '1,1,14,100,100,0,0,100,0,0', '1,1,0,100,100,7,0,100,0,0', '1,1,0,100'])(
  'the question "%s" is not read',
  (text) => expect(readQuestion(text)).toBeUndefined(),
);

test('every species has a screen against itself, with no two controls alike', () => {
  for (const { id, name } of SPECIES) {
    const { embeds, rows } = drawCalc(readQuestion(`${id},${id},0,100,100,0,0,100,0,0`));
    const ids = rows.flatMap((row) => row.toJSON().components.map(({ custom_id: customId }) => customId));
    expect(new Set(ids).size, name).toBe(ids.length);
    expect(embeds[0].toJSON().description, name).toMatch(/HP.*\n.*\*\*/);
  }
});

test('an Explosion that knocks out only with a critical hit is never called "no quick KO"', async () => {
  const { ash, misty } = await stage();
  const { text } = await ash.command('calc', { attacker: 'Gengar', defender: 'Snorlax', move: 'Explosion' });
  expect(text).toMatch(/KO only if critical[^]*Knocks out in one use: \*\*9\.3%/);

  await importTeam(ash, 'Ghost', 'Gengar\n- Explosion');
  await importTeam(misty, 'Sleepy', 'Snorlax\n- Rest');
  const { message: board } = await ash.command('battle start', { opponent: misty, team: 'Ghost' });
  await misty.select((await misty.click(board, 'Accept')).message, ['Sleepy']);
  expect((await ash.command('battle stats')).text).toMatch(/damage · 9% to KO now\n/);
});
