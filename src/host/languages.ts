// Who reads what. A private screen is in its member's language, and a public one is in its server's.
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Database } from '../store/store.ts';
import { LANGUAGES } from '../text/catalogues.ts';
import { currentLanguage, ENGLISH, inLanguage } from '../text/language.ts';
import { type Place, type Request } from './request.ts';
import type { Servers, ServerSettings } from './server-settings.ts';

/** The name of the member's state that holds their settings. */
export const MEMBER_SETTINGS = 'settings';
/** With no `language`, the member reads that of their Discord app. */
export const memberSettingsSchema = z.object({ language: z.string().optional() });

/** Another process may hear a member change their language, so a choice is read again, in the background, after a minute. */
const REMEMBERED = { max: 50_000, ttl: 60_000, allowStale: true, ignoreFetchAbort: true };

/** The language that suits a locale of Discord's, such as `es` for `es-419`, if the bot speaks one. */
export function languageFor(locale: string | null | undefined): string | undefined {
  if (!locale) return undefined;
  if (LANGUAGES.includes(locale)) return locale;
  const [base] = locale.split('-');
  const withAnyRegion = `${base}-`;
  return LANGUAGES.find((each) => each === base || each.startsWith(withAnyRegion));
}

export function languageOfServer({ language, discordLocale }: ServerSettings): string {
  return languageFor(language) ?? languageFor(discordLocale) ?? ENGLISH;
}

export class Languages {
  private readonly choices: LRUCache<string, z.infer<typeof memberSettingsSchema>>;

  constructor(
    db: Database,
    private readonly servers: Pick<Servers, 'settings' | 'change'>,
  ) {
    this.choices = new LRUCache({
      ...REMEMBERED,
      async fetchMethod(userId) {
        const row = await db.memberState.findUnique({ where: { userId_name: { userId, name: MEMBER_SETTINGS } } });
        return memberSettingsSchema.parse(row?.state ?? {});
      },
    });
  }

  /**
   * Reads the member's choice, unless it is remembered. It also saves the locale that Discord gives for their server, since
   * a job or the sweeper has no interaction to learn that from.
   */
  async learnFrom({ member, guildId, serverLocale }: Request): Promise<void> {
    if (!this.choices.has(member.id)) await this.choices.fetch(member.id);
    if (guildId && serverLocale && serverLocale !== (await this.servers.settings(guildId)).discordLocale)
      await this.servers.change(guildId, { discordLocale: serverLocale });
  }

  /** The member's choice, as far as it is known, or else their app's language. */
  ofMember({ member, locale }: Request): string {
    return languageFor(this.choices.peek(member.id)?.language) ?? languageFor(locale) ?? ENGLISH;
  }

  /** Call this once a member's choice has been saved or erased. */
  remember(userId: string, language: string | undefined): void {
    this.choices.set(userId, { language });
  }

  /** The language of a public message: the admins' choice, or else Discord's for that server. Outside a server it is the member's. */
  async ofPlace({ guildId }: Pick<Place, 'guildId'>): Promise<string> {
    return guildId === null ? currentLanguage() : languageOfServer(await this.servers.settings(guildId));
  }

  /** Runs `work` in the language of the place's public messages. */
  async inPublic<T>(place: Pick<Place, 'guildId'>, work: () => T | Promise<T>): Promise<T> {
    return inLanguage(await this.ofPlace(place), work);
  }
}
