import { setTimeout as sleep } from 'node:timers/promises';
import type { LocalDiscord, Message } from '../../src/playground/index.ts';
import type { Database } from '../../src/store/store.ts';

const TIMEOUT = { timeoutMs: 3500 };
/** Most wild Pokémon are caught by every throw. Eevee often breaks free, so the run meets both results. */
const EEVEE = 133;

/** Members who throw at one sighting. Each has a single throw, so there is always a new one. */
export class Onlookers {
  /** Every result that a member was shown. */
  private readonly told: { userId: string; isCaught: boolean }[] = [];
  private count = 0;

  private constructor(
    private readonly discord: LocalDiscord,
    private readonly post: Message,
  ) {}

  /**
   * Sets up the server's channel, spares the minute's wait for the first sighting, and has several members name it at once.
   * The raid's boss gets `bossHp`, so that it lasts for a good part of the run.
   */
  static async gather(
    discord: LocalDiscord,
    withDatabase: <T>(change: (db: Database) => Promise<T>) => Promise<T>,
    bossHp: number,
  ): Promise<Onlookers> {
    const channel = discord.server.addChannel('sightings');
    const admin = discord.member('Warden', channel, { permissions: ['ManageGuild'] });
    await admin.command('admin setup', { channel });
    await admin.waitFor('Raid:', 60_000);
    await withDatabase(async (db) => {
      await db.raid.updateMany({ data: { maxHp: bossHp, hpForATry: null } });
      await db.job.updateMany({ where: { kind: 'sightings.appear' }, data: { dueAt: new Date(0), payload: {} } });
    });
    const post = await admin.waitFor("Who's that", 60_000);
    await withDatabase((db) => db.sighting.updateMany({ data: { species: EEVEE } }));
    const guessers = ['a', 'b', 'c'].map((name) => discord.member(`Guesser ${name}`, channel));
    const forms = await Promise.all(guessers.map(async (member) => (await member.click(post, 'Guess')).modal!));
    await Promise.all(guessers.map((member, index) => member.submit(forms[index]!, { 'Your guess': String(EEVEE) })));
    return new Onlookers(discord, (await admin.waitFor('passing through', 60_000)).copy());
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
    const firsts = await db.sightingGuess.count({ where: { wasFirst: true } });
    return [
      ...lost.map(({ userId }) => `${userId}'s throw at a sighting`),
      ...(firsts === 1 ? [] : [`${firsts} members were the first to name a sighting`]),
    ];
  }
}
