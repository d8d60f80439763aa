import { expect, it } from 'vitest';
import { DAY } from '../../../../harness/clock.ts';
import { battleComputer, takeTurn, winByForfeit } from '../../../../harness/games/classic.ts';
import { chooseFirst, duel, importTeam, openPanel } from '../../../../harness/games/gen1.ts';
import { open } from '../../../../harness/games/plants.ts';
import { catchOne, enterZone } from '../../../../harness/games/safari.ts';
import { pointsOf } from '../../../support/ladder.ts';
import { stage } from '../../../support/stage.ts';

const sectionsOf = ({ message }) =>
  Object.fromEntries(message.embeds[0].fields.map(({ name, value }) => [name, value]));

it('shows ratings, record, favourites, recent battles, Safari and Plants, and keeps them when matches are pruned', async () => {
  const world = await stage();
  const { ash, misty, db, clock, restart } = world;
  const board = await winByForfeit(ash, misty);
  for (const hand of [
    ['Psyduck', 'Poliwag', 'Ponyta'],
    ['Psyduck', 'Poliwag', 'Oddish'],
  ]) {
    clock.time += 1000;
    await takeTurn(ash, await battleComputer(ash, {}, hand));
    await ash.command('battle forfeit');
  }
  await enterZone(ash);
  await catchOne(world, ash);
  await open(ash, 'menu');

  const before = sectionsOf(await misty.command('profile show', { member: ash }));
  expect(Object.keys(before).join()).toMatch(/Classic.*Favourite.*Recent.*Safari.*Plants/);
  expect(before['⚔️ Classic']).toBe('Rating **1053**\nvs members: 1 won, 0 lost\nvs computer: 0 won, 2 lost');
  expect(before['⭐ Favourite Pokémon']).toMatch(/^💧 Psyduck · won 0 of 2\n💧 Poliwag · won 0 of 2\n.* won 1 of/);
  expect(before['🕘 Recent battles']).toMatch(
    /Lost to the computer[^]*Lost to the computer[^]*Beat \*\*Misty\*\* \(\+53\)/,
  );

  await restart({ downMs: 31 * DAY });
  expect(await db.match.count({ where: { game: 'classic' } })).toBe(0);
  expect(sectionsOf(await ash.command('profile show'))).toEqual(before);
  expect((await ash.command('leaderboard')).text).toContain('🥇 Ash · 1053');
  expect((await ash.command('leaderboard', { board: 'safari' })).text).toContain('🥇 Ash · 1 of');
  expect((await ash.click(board, 'Replay')).text).toContain('Replays are kept for 30 days');
});

it('tells a member with no games where to begin', async () => {
  const { ash, discord } = await stage();
  expect((await ash.command('profile show')).text).toBe('You have nothing to show yet. `/help` lists the games.');
  expect((await ash.command('profile show', { member: discord.member('*x*') })).text).toContain('**\\*x\\*** has');
});

it('rates Gen 1 only like against like, and counts no Pokémon that was never shown', async () => {
  const world = await stage();
  const { ash, misty } = world;
  await importTeam(ash, 'Mine', 'Chansey\n- Growl\n\nMewtwo\n- Psychic');
  const { message: mixed } = await ash.command('battle start', { opponent: misty, team: 'Mine' });
  const { message: panel } = await misty.click(mixed, 'Accept');
  await misty.select(panel, ['Random team']);
  await chooseFirst(misty, panel);
  await world.settle();
  await chooseFirst(ash, await openPanel(ash, mixed));
  expect((await misty.command('battle forfeit')).text).toContain('unrated (saved team against random)');
  expect(sectionsOf(await ash.command('profile show'))).toMatchObject({
    '🎮 Gen 1': 'vs members: 1 won, 0 lost',
    '⭐ Favourite Pokémon': '⚪ Chansey · won 1 of 1',
  });

  const { panels } = await duel(ash, misty);
  await chooseFirst(ash, panels[0]);
  await chooseFirst(misty, panels[1]);
  await misty.command('battle forfeit');
  expect([await pointsOf(world, ash, 'gen1'), await pointsOf(world, ash, 'classic')]).toEqual([1053, undefined]);
});
