// One boss a week for each server, with one HP bar that all of its members wear down.
import { speciesById } from '../../../engines/dex/index.ts';
import {
  bossOfWeek,
  MOST_SAVED_TRIES,
  RAID_TEAM_SIZE,
  RAID_TURNS,
  TRIES_A_DAY,
  TURNS_BETWEEN_HAZES,
} from '../../../engines/raid/index.ts';
import { dayAt, weekOf } from '../../../host/calendar.ts';
import { commandRoute } from '../../../host/command.ts';
import { type Feature, serverFeature } from '../../../host/feature.ts';
import type { HelpPage } from '../../../host/manifest.ts';
import { speciesName } from '../../../libraries/pokemon/index.ts';
import { percent } from '../../../text/format.ts';
import { msg, t } from '../../../text/messages.ts';
import { raidGame } from './game.ts';
import { announceBoss, refreshPost } from './post.ts';
import { barOf, findRaid, pruneRaids, RAID_SWITCH, readFighter, roomFor, triesOn } from './raids.ts';
import { giveEggs } from './rewards.ts';
import { openWhileFighting, routes, showCard } from './routes.ts';
import { closeTry, countTry, endRaid } from './tries.ts';
import { raidId } from './wording.ts';

export { bossPicture } from './picture.ts';
export { startRaidPosts } from './post.ts';
export { findRaid, hasFallen, readStandings } from './raids.ts';
export { raidId } from './wording.ts';

const help: HelpPage = {
  id: 'raid',
  title: msg('🐲 Raid'),
  summary: msg('`/raid`: the whole server against one boss a week.'),
  body: () =>
    [
      t(
        'The boss has one HP bar, and every try wears it down. Everyone who fights gets a prize, and an egg if it falls by Sunday night.',
      ),
      '',
      t('- You have {tries} tries a day, and can save up to {most}.', { tries: TRIES_A_DAY, most: MOST_SAVED_TRIES }),
      t('- A try lasts {turns} turns. Take {size} of your own Pokémon or rentals, all at one level.', {
        turns: RAID_TURNS,
        size: RAID_TEAM_SIZE,
      }),
      t("- Read the boss's trait before you pick a team. It grows fiercer as its HP falls."),
      t('- Every {turns} turns it shakes off its status, and all stat changes end.', { turns: TURNS_BETWEEN_HAZES }),
    ].join('\n'),
};

export const raid: Feature = serverFeature({
  name: 'raid',
  commands: [
    {
      name: 'raid',
      ...openWhileFighting(
        commandRoute({
          description: msg("This week's boss, which the whole server fights together"),
          answers: 'private',
          run: (request, host) => showCard(host, request, 'private'),
        }),
      ),
    },
  ],
  switches: [RAID_SWITCH],
  games: [raidGame],
  jobs: [announceBoss, refreshPost, closeTry, endRaid, giveEggs],
  routes,
  help: [help],
  onMatchEnd: countTry,
  prune: pruneRaids,

  async today(db, userId, guildId, settings, now) {
    const day = dayAt(settings, now);
    const found = await findRaid(db, { guildId, week: weekOf(day) });
    const pokemon = speciesName(found?.species ?? bossOfWeek(weekOf(day)).species);
    const button = { label: t('Raid'), customId: raidId('open') };
    if (!found) return { line: t('🐲 Raid: {pokemon} is waiting', { pokemon }), isDone: false, button };
    if (found.endDay !== null) return { line: t('🐲 Raid: {pokemon} has fallen', { pokemon }), isDone: true, button };
    const [fighter, { hp, maxHp }] = [await readFighter(db, found, userId), barOf(found)];
    const tries = roomFor(found, fighter) > 0 ? triesOn(day, fighter) : 0;
    const line = t('🐲 Raid: {pokemon} at {share}, {tries, plural, =0 {no tries} one {# try} other {# tries}} left', {
      pokemon,
      tries,
      share: percent(Math.ceil((100 * hp) / maxHp) / 100, 0),
    });
    return { line, isDone: tries === 0 && !fighter.isFighting, button };
  },

  async exportUser(db, userId) {
    const parts = await db.raidFighter.findMany({ where: { userId }, omit: { userId: true }, include: { raid: true } });
    return parts.map(({ raid: { species }, ...part }) => ({ ...part, boss: speciesById(species).name }));
  },
  async eraseUser(tx, userId) {
    await tx.raidFighter.deleteMany({ where: { userId } });
  },
});
