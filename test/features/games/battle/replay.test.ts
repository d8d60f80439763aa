import { expect, it } from 'vitest';
import { battleComputer, battleMember, playToEnd, takeTurn } from '../../../../harness/games/classic.ts';
import { chooseFirst, importTeam, openPanel } from '../../../../harness/games/gen1.ts';
import { publicView, randomChoice, randomTeam, startBattle, update } from '../../../../src/engines/gen1/index.ts';
import { Rng } from '../../../../src/engines/rng.ts';
import { splitIntoTurns } from '../../../../src/libraries/battle-view/index.ts';
import { gen1Reader } from '../../../../src/libraries/gen1-fight/index.ts';
import { stage } from '../../../support/stage.ts';

const download = async (member, replay) =>
  String((await member.click(replay, 'Download as text')).message.files[0].data);
const healthOn = ({ text }) => text.match(/\*\*\d+\/\d+ HP\*\*/g);

it('steps an onlooker through every turn of a classic battle, though its snapshot no longer loads', async () => {
  const { ash, misty, brock, db, settle } = await stage();
  const board = await battleMember(ash, misty);
  await playToEnd(board, [ash, misty]);
  await settle();
  const { snapshot } = await db.match.findFirstOrThrow();
  const [, turns] = /"turns":(\d+)/.exec(JSON.stringify(snapshot));
  await db.match.updateMany({ data: { snapshot: {} } });

  expect(board.labels).toEqual(['Rematch', 'Replay']);
  const { message: replay, isPrivate } = await brock.click(board, 'Replay');
  expect(isPrivate).toBe(true);
  expect(replay.text).toMatch(/Opening[^]*picked[^]*sent out/);
  let knockouts = 0;
  for (let turn = 1; turn <= turns; turn++) {
    await brock.click(replay, 'Next ›');
    expect(replay.text).toContain(`Turn ${turn} of ${turns}`);
    expect(healthOn(replay)).toHaveLength(2);
    expect(replay.text.includes('**0/')).toBe(replay.text.includes('knocked out'));
    if (replay.text.includes('knocked out')) knockouts++;
  }
  expect(knockouts).toBeGreaterThanOrEqual(3);
  expect(healthOn(replay)).toEqual(healthOn(board));
  expect(replay.text).toMatch(/wins![^]*rating/);
  expect((await brock.command('battle replay')).text).toContain('Opening');
});

it('pages an onlooker through a battle so far, from its latest turn', async () => {
  const { ash, brock } = await stage();
  const board = await battleComputer(ash, {}, ['Squirtle', 'Psyduck', 'Bulbasaur']);
  for (let turn = 0; turn < 4; turn++) await takeTurn(ash, board);
  const { message: log } = await brock.click(board, 'Log');
  expect(log.isPrivate).toBe(true);
  expect(log.text).toContain(board.text.match(/^> .*/gm).at(-1));

  let whole = log.text;
  while (log.labels.includes('‹ Prev')) whole = (await brock.click(log, '‹ Prev')).text + whole;
  expect(log.text).toMatch(/page 1 of [2-9][^]*Opening/);
  expect(whole.match(/(?<=\*\*Turn )\d+/g)).toEqual(['1', '2', '3', '4', '5', '6']);
  // Four presses and four answers, of which two were replacements.
  expect(whole.slice(whole.indexOf('Turn 1')).match(/ is (attacking|healing|switching)| sent out/g)).toHaveLength(8);
});

it("follows the engine's own HP and status through random Gen 1 battles", () => {
  for (let seed = 0; seed < 40; seed++) {
    const rng = Rng.seeded(seed);
    const events = [];
    const battle = startBattle([randomTeam(rng, 3), randomTeam(rng, 3)], { rng: Rng.seeded(seed, 1), events });
    const seen = new Map();
    while (battle.outcome === null) {
      update(battle, randomChoice(battle, 0, rng), randomChoice(battle, 1, rng), events);
      const { turn, sides } = publicView(battle);
      const turnsPlayed = events.findLast(({ type }) => type === 'turn').turn;
      const field = sides.map(({ team, active }) => team[active.slot]);
      if (turn && !seen.has(turnsPlayed)) seen.set(turnsPlayed, field);
    }
    const brief = (field) => field.map(({ species, hp, status }) => [species, hp, hp > 0 && status]);
    const replayed = splitIntoTurns(gen1Reader, events).map(({ field }) => brief(field));
    expect(replayed.slice(1), `seed ${seed}`).toEqual([...seen.values()].map(brief));
  }
});

it('shows nothing that stayed hidden in a Gen 1 battle, and keeps typed names as text', async () => {
  const { ash, misty, db, settle } = await stage();
  await importTeam(ash, 'Mine', '*Pink* (Chansey)\n- Growl\n- Blizzard\n\nHidden (Mewtwo)\n- Psychic');
  await importTeam(misty, 'Hers', 'Lapras\n- Growl\n\nGolem\n- Tackle');
  const { message: board } = await ash.command('battle start', { opponent: misty, team: 'Mine', name: '@everyone $&' });
  const { message: hers } = await misty.click(board, 'Accept');
  await misty.select(hers, [/Hers/]);
  await settle();
  const his = await openPanel(ash, board);
  await chooseFirst(ash, his);
  await chooseFirst(misty, hers);
  await settle();
  await ash.click(his, /Blizzard/);
  const { id } = await db.match.findFirstOrThrow();
  expect((await misty.command('battle replay', { battle: id })).text).toContain('still going on');
  const secret = { type: 'move', side: 0, slot: 0, species: 113, move: 59, continued: false, onlyFor: 0 };
  await db.matchLog.create({ data: { matchId: id, revision: 99, format: 1, events: [secret] } });
  const { text: log } = await misty.click(board, 'Log');
  await misty.command('battle forfeit');

  const { message: replay } = await ash.command('battle replay');
  const opening = replay.text + replay.files[0].description;
  await ash.click(replay, 'Next ›');
  const text = await download(ash, replay);
  expect(log).toContain('used **Growl**');
  expect(log + opening + replay.text + replay.files[0].description + text).not.toMatch(
    /Blizzard|Mewtwo|Hidden|Golem|move-/,
  );
  expect(replay.text).toContain("\\@everyone $&'s \\*Pink\\* used **Growl**");
  expect(text).toContain("  @everyone $&'s *Pink* used Growl.");
  expect(text).toMatch(/^Gen 1 battle: @everyone \$& vs Misty\n[^]*\n\n@everyone \$& wins! Misty gave up\.\n$/);
});

it('offers a menu of evenly spaced turns in the longest battle, and downloads all of it', async () => {
  const { ash, db } = await stage();
  await takeTurn(ash, await battleComputer(ash));
  const { message: board } = await ash.command('battle forfeit');
  const { id: matchId } = await db.match.findFirstOrThrow();
  const miss = { type: 'miss', seat: 0, pokemon: 'Bulbasaur', attack: 'Razor Leaf' };
  await db.matchLog.create({
    data: { matchId, revision: 99, format: 1, events: Array.from({ length: 998 }, () => miss) },
  });
  const { message: replay } = await ash.click(board, 'Replay');
  await ash.select(replay, ['Turn 492']);
  expect(replay.text).toContain('Turn 492 of 1000');
  expect((await download(ash, replay)).match(/^Turn \d+$/gm)).toHaveLength(1000);
});

it('lists your own battles, newest first, and shows none from another server', async () => {
  const { ash, misty, clock, discord } = await stage();
  expect((await ash.command('battle replay')).text).toContain('You have finished no battle');
  for (const rival of ['Blue', 'Green']) {
    clock.time += 1000;
    await takeTurn(ash, await battleComputer(ash, { rival }));
    await ash.command('battle forfeit');
  }
  await ash.command('battle start');
  const { message: cancelled } = await ash.command('battle forfeit');
  expect((await ash.click(cancelled, 'Replay')).text).toContain('Battle cancelled');

  const { choices } = await ash.autocomplete('battle replay', { battle: '' });
  expect(choices.map(({ name }) => name)).toEqual([
    'Lost to Green · Classic · 5 Jan',
    'Lost to Blue · Classic · 5 Jan',
  ]);
  expect((await misty.autocomplete('battle replay', { battle: '' })).choices).toEqual([]);
  expect((await ash.command('battle replay')).text).toContain('Green sent out');
  for (const battle of [choices[1].value, 'blue'])
    expect((await ash.command('battle replay', { battle })).text).toContain('Blue sent out');
  const abroad = ash.in(discord.addServer().channel);
  expect((await abroad.command('battle replay', { battle: choices[0].value })).text).toContain('None of your recent');
});

it('tells battles of one day and result apart, and says so when no battle matches', async () => {
  const { ash, clock } = await stage();
  for (let battle = 0; battle < 3; battle++) {
    await takeTurn(ash, await battleComputer(ash, { rival: 'Gary' }));
    await ash.command('battle forfeit');
    clock.time += 1000;
  }
  const { choices } = await ash.autocomplete('battle replay', { battle: 'gary' });
  expect(choices.map(({ name }) => name)).toEqual([3, 2, 1].map((n) => `Lost to Gary · Classic · 5 Jan · #${n}`));
  const { message } = await ash.command('battle replay', { battle: choices[2].name });
  expect(message.buttons[0].custom_id).toContain(choices[2].value);
  expect((await ash.command('battle replay', { battle: 'Lance' })).text).toContain(
    'None of your recent battles here matches "Lance"',
  );
});
