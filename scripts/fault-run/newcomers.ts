import type { Driver } from '../../harness/drivers.ts';
import { driver as league, SAMPLE } from '../../harness/games/league.ts';
import { driver as raid } from '../../harness/games/raid.ts';
import { Player } from '../../harness/player.ts';
import type { Rng } from '../../src/engines/rng.ts';
import type { Channel, LocalDiscord } from '../../src/playground/index.ts';
import type { AnswerLog } from './answer-log.ts';

const OPTIONS = { timeoutMs: 3500, doubledPercent: 3 };

interface Kind {
  name: string;
  driver: Driver;
  /** Matches the screen of a member who has finished. */
  done: RegExp;
  /** How many play at one time. */
  atOnce: number;
}

export const RAIDERS: Kind = { name: 'raider', driver: raid, done: /used your tries/, atOnce: 3 };

/** They bring a strong team to the easiest gym, because that is where random play wins badges. */
export const CHALLENGERS: Kind = {
  name: 'challenger',
  driver: {
    ...league,
    routes: { play: 100, fight: 100, bench: 1 },
    async resume(member, { timeoutMs }) {
      const shown = await member.command('league show', {}, { timeoutMs });
      const { message } = shown;
      if (message?.labels.includes('Honours')) await member.select(message, ['0'], { timeoutMs });
      if (message?.buttons.some(({ label, disabled }) => label === 'Challenge' && !disabled))
        await member.click(message, 'Challenge', { timeoutMs });
      const offersTeams = message?.selects[0]?.options.some(({ label }) => SAMPLE.test(label));
      return offersTeams ? member.select(message!, [SAMPLE], { timeoutMs }) : shown;
    },
  },
  done: /‹ League/,
  atOnce: 5,
};

let membersMade = 0;

/** Members who play one game one after another, since each has only a few tries. */
export class Newcomers {
  private readonly channel: Channel;
  private player: Player;

  constructor(
    private readonly discord: LocalDiscord,
    private readonly rng: Rng,
    private readonly kind: Kind,
  ) {
    this.channel = discord.server.addChannel(`${kind.name}s`);
    this.player = this.newPlayer();
  }

  async step(answerLog: AnswerLog): Promise<void> {
    const screen = this.player.member.messages.at(-1);
    if (screen && this.kind.done.test([screen.text, ...screen.labels].join('\n'))) this.player = this.newPlayer();
    await answerLog.recordStep(this.player);
  }

  private newPlayer(): Player {
    const member = this.discord.member(`${this.kind.name}-${membersMade++}`, this.channel);
    return new Player(this.kind.driver, member, this.rng, OPTIONS);
  }
}
