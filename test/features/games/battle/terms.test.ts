import { describe, expect, it } from 'vitest';
import { chooseFirst, importTeam, openPanel } from '../../../../harness/games/gen1.ts';
import { stage } from '../../../support/stage.ts';

const paste = (level, ...names) => names.map((name) => `${name}\nLevel: ${level}\n- Tackle`).join('\n\n');

async function stageTeams() {
  const world = await stage();
  await importTeam(world.ash, 'Two', paste(30, 'Rattata', 'Bulbasaur'));
  await importTeam(world.misty, 'Six', paste(100, 'Squirtle', 'Staryu', 'Geodude', 'Onix', 'Eevee', 'Tauros'));
  return world;
}

async function accept(member, board, team) {
  await member.select((await member.click(board, 'Accept')).message, [team]);
}

async function levelsInPlay({ bot, discord }) {
  const { state } = await bot.host.matches.findLive(`channel:${discord.channel.id}`);
  return state.battle.sides.map(({ team }) => team.map(({ build }) => build.level));
}

const TWO_AT_30 = [
  [30, 30],
  [30, 30],
];

describe('the challenged side asks again on the same terms', () => {
  it.each([
    ['Six', 'Two'],
    ['Random team', 'Two'],
    ['Random team', 'Random team'],
  ])('after a battle with %s, against %s', async (first, answer) => {
    const world = await stageTeams();
    const { ash, misty } = world;
    const { message: board } = await ash.command('battle start', { opponent: misty, team: 'Two' });
    await accept(misty, board, first);
    await world.settle();
    await chooseFirst(ash, await openPanel(ash, board));
    const { message: result } = await misty.command('battle forfeit');

    const { message: challenge } = await misty.click(result, 'Rematch');
    expect(challenge.text).toMatch(/of 2, up to level 30/);
    await accept(ash, challenge, answer);
    expect(await levelsInPlay(world)).toEqual(TWO_AT_30);
  });

  it('after declining', async () => {
    const world = await stageTeams();
    const { ash, misty } = world;
    const { message: board } = await ash.command('battle start', { opponent: misty, team: 'Two' });
    await misty.click(board, 'Decline');
    await accept(ash, (await misty.click(board, 'Ask again')).message, 'Two');
    expect(await levelsInPlay(world)).toEqual(TWO_AT_30);
  });
});

it('an option that would be dropped is refused by name', async () => {
  const { ash, misty, db } = await stageTeams();
  for (const [options, named] of [
    [{ opponent: misty, difficulty: 'hard' }, '`difficulty`'],
    [{ open: true, difficulty: 'easy' }, '`difficulty`'],
    [{ team: 'Two', size: 1 }, '`size`'],
    [{ 'rival-team': 'Two', size: 4 }, '`size`'],
  ]) {
    expect(await ash.command('battle start', options)).toMatchObject({
      isPrivate: true,
      text: expect.stringContaining(named),
    });
  }
  expect(await db.match.count()).toBe(0);
});

it.each(['battle forfeit', 'battle show'])('/%s names the way out of an open challenge', async (command) => {
  const { ash, misty, brock } = await stage();
  const { message: board } = await ash.command('battle start', { opponent: misty });
  const [challenger, challenged, bystander] = await Promise.all(
    [ash, misty, brock].map((each) => each.command(command)),
  );
  expect(challenger.text).toContain('**Withdraw**');
  expect(challenger.text).toContain(board.link);
  expect(challenged.text).toContain('**Decline**');
  expect(bystander.text).toContain('no battle going on');
});
