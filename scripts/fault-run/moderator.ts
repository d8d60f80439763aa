import { pick, type Rng } from '../../src/engines/rng.ts';
import type { Channel, LocalDiscord, Member, Message } from '../../src/playground/index.ts';
import type { Database } from '../../src/store/store.ts';

const PATIENCE = { timeoutMs: 3500 };

const lineOf = ({ content }: Message): string => content.split('\n')[0];

/** An admin who bans, voids, closes seasons and hides names while the others play, and doubles each confirmation. */
export class Moderator {
  private readonly admin: Member;
  private readonly outcast: Member;
  private readonly log: Channel;
  /** Whether the outcast was last said to be banned. Undefined while a command about them has had no answer. */
  private isBanned: boolean | undefined = false;

  constructor(
    discord: LocalDiscord,
    private readonly rng: Rng,
  ) {
    const office = discord.server.addChannel('office');
    this.admin = discord.member('Moderator', office, { permissions: ['ManageGuild'] });
    this.outcast = discord.member('Outcast', office);
    this.log = discord.server.addChannel('log');
  }

  async step(): Promise<void> {
    if (this.log.messages.length === 0) await this.choose('admin log', () => [this.log]);
    await pick(this.rng, [
      () => this.banOrUnban(),
      () => this.choose('admin settings', () => [pick(this.rng, ['shown', 'hidden'])], /Names/),
      async () =>
        this.confirm(await this.choose('admin void', ({ selects }) => [selects[0].options[0].value]), 'Void it'),
      async () => this.confirm((await this.admin.command('admin season', {}, PATIENCE)).message, 'Close season'),
    ])();
  }

  /** The outcast's battle is there for a ban to end. If the ban was lost, or lifted before it did, nobody else would. */
  async finish(): Promise<void> {
    if (!this.isBanned) await this.outcast.command('battle forfeit', {}, PATIENCE);
  }

  /** A ban or an unban that was answered and is not in the database, and a line that the log has twice. */
  async findFaults(db: Database): Promise<string[]> {
    const isBanned = (await db.ban.count()) > 0;
    const closings = this.log.messages.filter(({ content }) => content.includes('closed season'));
    const repeats = closings.flatMap((message) => {
      const first = closings.find((each) => lineOf(each) === lineOf(message))!;
      const cause = first.nonce === message.nonce ? 'one job, after Discord forgot its nonce' : 'two jobs';
      return first === message ? [] : `logged twice, by ${cause}: ${lineOf(message)}`;
    });
    return [...(isBanned === (this.isBanned ?? isBanned) ? [] : ['the last ban or unban was lost']), ...repeats];
  }

  async banOrUnban(): Promise<void> {
    const bans = !this.isBanned;
    this.isBanned = undefined;
    await this.outcast.command('battle start', {}, PATIENCE);
    const { text } = await this.admin.command(`admin ${bans ? 'ban' : 'unban'}`, { member: this.outcast }, PATIENCE);
    if (text?.includes(this.outcast.id)) this.isBanned = bans;
  }

  private async choose(
    command: string,
    picks: (message: Message) => Parameters<Member['select']>[1],
    menu?: RegExp,
  ): Promise<Message | undefined> {
    const { message } = await this.admin.command(command, {}, PATIENCE);
    if (message?.selects.length) await this.admin.select(message, picks(message), { menu, ...PATIENCE });
    return message;
  }

  private async confirm(question: Message | undefined, start: string): Promise<void> {
    const label = question?.labels.find((each) => each.startsWith(start));
    if (question && label) await this.admin.clickMany(question, label, 2, PATIENCE);
  }
}
