import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { startLocalBot } from '../../harness/bot.ts';
import { canChoose, chooseFirst, duel } from '../../harness/games/gen1.ts';
import { parseCommand } from '../../src/playground/page/typed-command.ts';
import { viewOf } from '../../src/playground/site/view.ts';
import { emptyStore } from '../support/database.ts';
import { startPlayground } from './stage.ts';

async function playgroundWithBot(db, folder) {
  const playground = await startPlayground(folder);
  const bot = await startLocalBot(playground.discord, { db, now: () => playground.clock.time });
  let stopped;
  const stop = () => (stopped ??= bot.stop().then(() => playground.close()));
  onTestFinished(stop);
  await bot.settle();
  return { ...playground, bot, stop };
}

test("the README's commands can be typed as it prints them", async () => {
  const { discord, ash } = await playgroundWithBot((await emptyStore()).db);
  const view = viewOf(discord, ash);
  // Square brackets mark options that can be left out.
  const printed = [...readFileSync('README.md', 'utf8').matchAll(/`(\/[a-z]+ [^`[]+)[^`]*`/g)].map(([, text]) =>
    text.replace('@member', '@Misty'),
  );
  expect(printed.length).toBeGreaterThan(0);
  for (const text of printed) expect(parseCommand(text, view), text).toMatchObject({ problem: undefined });

  for (const [text, answer] of [
    ['/pokedex pikachu', 'Pikachu'],
    ['/battle start mode:gen1', 'PP'],
  ]) {
    const { command, given } = parseCommand(text, view);
    expect((await ash.command(command.path, Object.fromEntries(given))).text).toContain(answer);
  }
});

test('a duel panel that was waiting when the playground stopped is updated by the next move', async () => {
  const { db } = await emptyStore();
  const first = await playgroundWithBot(db);
  const { panels } = await duel(first.ash, first.misty);
  await chooseFirst(first.ash, panels[0]);
  await first.bot.settle();
  await first.stop();

  const { misty, bot, discord } = await playgroundWithBot(db, first.folder);
  const [waiting, choosing] = panels.map(({ id }) => discord.channel.messagesById.get(id));
  const stale = waiting.text;
  expect(canChoose(waiting)).toBe(false);
  await chooseFirst(misty, choosing);
  await bot.settle();
  expect(waiting.text).not.toBe(stale);
  expect(discord.refused).toEqual([]);
});
