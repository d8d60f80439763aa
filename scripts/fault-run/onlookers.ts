import { setTimeout as sleep } from 'node:timers/promises';
import type { LocalDiscord, Message } from '../../src/playground/index.ts';
import type { Database } from '../../src/store/store.ts';

const TIMEOUT = { timeoutMs: 3500 };

/** Members who throw at one sighting. Each has a single throw, so there is always a new one. */
export class Onlookers {
  /** Every result that a member was shown. */
  private readonly told: { userId: string; isCaught: boolean }[] = [];
  private count = 0;

  private constructor(
    private readonly discord: LocalDiscord,
    private readonly post: Message,
  ) {}

  /** Switches sightings on, and spares the minute's wait for the first. */
  static async gather(
    discord: LocalDiscord,
    withDatabase: (change: (db: Database) => Promise<unknown>) => Promise<unknown>,
  ): Promise<Onlookers> {
    const channel = discord.server.addChannel('sightings');
    const admin = discord.member('Warden', channel, { permissions: ['ManageGuild'] });
    const { message: settings } = await admin.command('admin sightings');
    await admin.forge(settings, settings.selects[0].custom_id, { values: [channel.id] });
    await withDatabase((db) =>
      db.job.updateMany({ where: { kind: 'sightings.appear' }, data: { dueAt: new Date(0) } }),
    );
    const post = await admin.waitFor('passing through', 60_000);
    return new Onlookers(discord, post.copy());
  }

  /** A new member taps twice, and once more a moment later. */
  async throwBall(): Promise<void> {
    const member = this.discord.member(`Onlooker ${this.count++}`, this.post.channel);
    const tap = async (afterMs: number): Promise<void> => {
      await sleep(afterMs);
      const { text } = await member.click(this.post, /Throw/, TIMEOUT);
      const isCaught = text.includes('You caught');
      if (isCaught || text.includes('broke free')) this.told.push({ userId: member.id, isCaught });
    };
    await Promise.all([0, 0, 200].map(tap));
  }

  /** Results that were shown, and that the database does not hold. */
  async findLost(db: Database): Promise<string[]> {
    const tries = await db.sightingTry.findMany();
    const saved = new Map(tries.map(({ userId, pokemonId }) => [userId, pokemonId !== null]));
    const lost = this.told.filter(({ userId, isCaught }) => saved.get(userId) !== isCaught);
    return lost.map(({ userId }) => `${userId}'s throw at a sighting`);
  }
}
