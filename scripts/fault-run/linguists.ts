import { DRIVERS } from '../../harness/drivers.ts';
import { Player } from '../../harness/player.ts';
import { pick, Rng } from '../../src/engines/rng.ts';
import { MEMBER_SETTINGS, memberSettingsSchema } from '../../src/host/languages.ts';
import type { LocalDiscord, Member } from '../../src/playground/index.ts';
import type { Database } from '../../src/store/store.ts';
import { LANGUAGES } from '../../src/text/catalogues.ts';
import { ENGLISH, inLanguage } from '../../src/text/language.ts';
import { t } from '../../src/text/messages.ts';

const PATIENCE = { timeoutMs: 3500 };
/** The drivers of these games read no English. In a DM, a battle's public board is in its member's language too. */
const GAMES = { inDm: ['classic', 'gen1'], inServer: ['daily', 'journey', 'plants'] };
const TRANSLATED = LANGUAGES.filter((language) => language !== ENGLISH);

/** Members who play in other languages than English, and keep changing theirs in the middle of a game. */
export class Linguists {
  readonly players: Player[];
  changes = 0;
  /** For each member, the choice that they were last shown, and any that they have sent since without an answer. */
  private readonly mayRead = new Map<string, (string | undefined)[]>();
  private readonly wrongScreens: string[] = [];

  constructor(
    discord: LocalDiscord,
    private readonly rng: Rng,
  ) {
    this.players = DRIVERS.filter(({ name }) => [...GAMES.inDm, ...GAMES.inServer].includes(name)).map(
      (driver, index) => {
        const member = discord.member(
          `${driver.name} linguist`,
          discord.server.addChannel(`${driver.name}-translated`),
        );
        member.user.locale = TRANSLATED[index % TRANSLATED.length];
        this.mayRead.set(member.id, [undefined]);
        const place = GAMES.inDm.includes(driver.name) ? member.in(member.dm) : member;
        return new Player(driver, place, Rng.seeded(rng.next()), { ...PATIENCE, doubledPercent: 3 });
      },
    );
  }

  async step(): Promise<void> {
    const { member } = pick(this.rng, this.players);
    const { message, text } = await member.command('profile settings', {}, PATIENCE);
    if (!message?.selects.length) return;
    this.checkScreen(member, text);
    const language = pick(this.rng, TRANSLATED);
    this.mayRead.get(member.id)!.push(language);
    const answer = await member.select(message, [language], { ...PATIENCE, menu: message.selects[0].custom_id });
    if (answer.kind !== 'update') return;
    this.changes++;
    this.mayRead.set(member.id, [language]);
    this.checkScreen(member, answer.text);
  }

  async findFaults(db: Database): Promise<string[]> {
    const rows = await db.memberState.findMany({ where: { name: MEMBER_SETTINGS } });
    const lost = [...this.mayRead].filter(([userId, choices]) => {
      const saved = memberSettingsSchema.parse(rows.find((row) => row.userId === userId)?.state ?? {});
      return !choices.includes(saved.language);
    });
    return [
      ...(this.changes > 0 ? [] : ['nobody changed their language']),
      ...lost.map(([userId]) => `${userId}'s language was lost`),
      ...this.wrongScreens,
    ];
  }

  private checkScreen({ id, name, user }: Member, text: string): void {
    const titles = this.mayRead.get(id)!.map((choice) => inLanguage(choice ?? user.locale!, () => t('Your settings')));
    if (!titles.some((title) => text.includes(title)))
      this.wrongScreens.push(`${name} was shown: ${text.slice(0, 40)}`);
  }
}
