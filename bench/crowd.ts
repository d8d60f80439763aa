import { setTimeout as sleep } from 'node:timers/promises';
import { type Driver, SOLO_DRIVERS } from '../harness/drivers.ts';
import { Player } from '../harness/player.ts';
import { Rng } from '../src/engines/rng.ts';
import type { LocalDiscord } from '../src/playground/index.ts';
import { median, quantile } from './report.ts';

/** After this many clicks a player makes way for a new member, which keeps each inside the bot's rate limit. */
const CLICKS_FOR_EACH_MEMBER = 250;
const PLAYERS = 32;

let membersMade = 0;

/** Players of one game, each in a channel of their own. Times are from sending a click until its answer is shown. */
export class Crowd {
  private readonly idle: { player: Player; clicksLeft: number }[] = [];

  /** How many clicks have been answered with a picture. */
  pictured = 0;

  constructor(
    private readonly discord: LocalDiscord,
    private readonly driver: Driver,
    private readonly onLost = (answer: string): void => {
      throw new Error(`A click was not played: ${answer}`);
    },
  ) {}

  /** Clicks a second, when sixteen players each click again as soon as they are answered. */
  async rate(seconds: number): Promise<number> {
    const began = performance.now();
    const times: number[] = [];
    const keepClicking = async (): Promise<void> => {
      while (performance.now() < began + 1000 * seconds) await this.click(times, performance.now());
    };
    await Promise.all(Array.from({ length: 16 }, keepClicking));
    return (1000 * times.length) / (performance.now() - began);
  }

  /** The median, the 99th percentile and the slowest in ms, with clicks sent on a fixed schedule however slow the answers are. */
  async latency(
    perSecond: number,
    seconds: number,
    isOver = () => false,
  ): Promise<{ median: number; p99: number; slowest: number }> {
    const began = performance.now();
    const times: number[] = [];
    const clicks: Promise<void>[] = [];
    for (let sent = 0; sent < perSecond * seconds && !isOver(); sent++) {
      const due = began + (1000 * sent) / perSecond;
      if (due > performance.now()) await sleep(due - performance.now());
      clicks.push(this.click(times, Math.min(due, performance.now())));
    }
    await Promise.all(clicks);
    return { median: median(times), p99: quantile(times, 0.99), slowest: quantile(times, 1) };
  }

  private async click(times: number[], dueAt: number): Promise<void> {
    const seat = (this.idle.length >= PLAYERS && this.idle.shift()) || this.newcomer();
    const { clicked, outcome } = await seat.player.step();
    if (outcome.kind === 'unanswered' || /went wrong|too late to count|faster than I allow/.test(outcome.text)) {
      return this.onLost(outcome.text);
    }
    if (clicked) times.push(performance.now() - dueAt);
    if (outcome.message?.files.length) this.pictured++;
    if (--seat.clicksLeft > 0) this.idle.push(seat);
  }

  private newcomer(): Crowd['idle'][number] {
    const name = `player-${membersMade++}`;
    const rng = Rng.seeded(membersMade);
    const member = this.discord.member(name, this.discord.server.addChannel(name));
    return { player: new Player(this.driver, member, rng), clicksLeft: CLICKS_FOR_EACH_MEMBER - rng.below(100) };
  }
}

/** Plays each game for 30 s times `scale`: long enough to show a leak, or a heap that is slow to be collected. */
export async function playFlatOut(discord: LocalDiscord, scale: number): Promise<void> {
  for (const driver of SOLO_DRIVERS) await new Crowd(discord, driver).rate(30 * scale);
}
