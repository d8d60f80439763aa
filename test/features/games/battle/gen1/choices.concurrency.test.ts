import { expect, it } from 'vitest';
import { canChoose, choiceButtons, chooseFirst, duel } from '../../../../../harness/games/gen1.ts';
import { launch, realTimeDiscord, SEEDED_BOT, steadyText } from '../../../../support/bot-process.ts';
import { newLocation } from '../../../../support/database.ts';
import { MINUTE, stage } from '../../../../support/stage.ts';

const turnOf = ({ text }) => /Turn \d+/.exec(text)?.[0];
const switchButton = (panel) => choiceButtons(panel)[0].custom_id;

it('plays one turn when both choose in the same millisecond, however often each clicks', async () => {
  const { ash, misty, db, settle } = await stage();
  const { board, panels } = await duel(ash, misty);
  for (let turn = 1; turn <= 8; turn++) {
    const clicks = turn % 2 === 0 ? 4 : 1;
    const order = turn % 4 < 2 ? [0, 1] : [1, 0];
    for (const seat of order) await [ash, misty][seat].click(panels[seat], 'Switch');
    await Promise.all(
      order.map((seat) => [ash, misty][seat].clickMany(panels[seat], switchButton(panels[seat]), clicks)),
    );
    await settle();
    expect([board, ...panels].map(turnOf)).toEqual(Array(3).fill(`Turn ${turn}`));
    expect(panels.map(canChoose)).toEqual([true, true]);
  }
  expect(await db.matchLog.count({ where: { action: { startsWith: 'switch' } } })).toBe(16);
});

it('ends once when the deciding choice meets a forfeit', async () => {
  const { ash, misty, db, settle } = await stage();
  const { panels } = await duel(ash, misty);
  await chooseFirst(ash, panels[0]);
  await Promise.all([chooseFirst(misty, panels[1]), ash.command('battle forfeit'), misty.command('battle forfeit')]);
  await settle();
  expect(await db.match.findMany()).toMatchObject([{ liveKey: null }]);
  for (const panel of panels) expect(panel.labels).toContain('Rematch');
  expect(new Set(panels.map(({ embeds }) => embeds[0].description.split('\n').slice(2).join())).size).toBe(1);
});

it('keeps the first choice through kill -9, and plays the turn that an unkilled bot would', async () => {
  const unkilled = await stage();
  const expected = await duel(unkilled.ash, unkilled.misty);
  await chooseFirst(unkilled.ash, expected.panels[0]);
  await chooseFirst(unkilled.misty, expected.panels[1]);
  await unkilled.settle();

  // Discord's clock stands still ahead of the bot's, so that a process starting on a busy machine misses no deadline.
  const later = Date.now() + 10 * MINUTE;
  const discord = await realTimeDiscord({ now: () => later });
  const location = await newLocation();
  const [ash, misty] = [discord.member('Ash'), discord.member('Misty')];
  const bot = launch(SEEDED_BOT, discord, location);
  await bot.ready();
  const { board, panels } = await duel(ash, misty);
  await chooseFirst(ash, panels[0]);
  await discord.waitFor(() => board.text.includes('has chosen'));
  await bot.kill();

  await launch(SEEDED_BOT, discord, location).ready();
  await chooseFirst(misty, panels[1]);
  await discord.waitFor(() => [board, panels[0]].every(turnOf));
  expect([board, ...panels].map(steadyText)).toEqual([expected.board, ...expected.panels].map(steadyText));
}, 200_000);
