import { resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import { launchBot } from '../../harness/bot-process.ts';
import { LocalDiscord } from '../../src/playground/index.ts';

export { TALLGRASS, TALLGRASS_START } from '../../harness/bot-process.ts';
export const SEEDED_BOT = [process.execPath, resolve('test/support/seeded-bot.js')];

/** A local Discord on the real clock, closed when the test ends. */
export async function realTimeDiscord(options) {
  const discord = await LocalDiscord.start({ timeoutMs: 30_000, ...options });
  onTestFinished(() => discord.close());
  return discord;
}

/** The built bot as a process, killed when the test ends. */
export function launch(command, discord, location, env = {}) {
  const bot = launchBot(discord, location, { command, env });
  onTestFinished(() => bot.kill());
  return bot;
}

/** A board's text without its clock, or the HP bars that stand in for a picture: a busy process may leave one out. */
export const steadyText = ({ text }) => text.replace(/<t:\d+:R>/g, '').replace(/^-# [🟩🟨🟥⬛]+.*\n/gmu, '');
