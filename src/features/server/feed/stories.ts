// All that the feed tells. The most notable comes first, and gives a post its picture.
import type { ButtonBuilder } from '@discordjs/builders';
import { z } from 'zod';
import { CHAMPION } from '../../../engines/league/index.ts';
import { button } from '../../../host/widgets/controls.ts';
import { placeMark } from '../../../host/widgets/places.ts';
import {
  BADGE_WON,
  GYM_WIN,
  LEAGUE_WON,
  MEDAL_EARNED,
  RAID_ENDED,
  SHINY_FOUND,
  UPSET,
} from '../../../libraries/milestones/index.ts';
import { calledName, speciesName } from '../../../libraries/pokemon/index.ts';
import { battlePicture } from '../../../libraries/scene/index.ts';
import { listOf, numeral } from '../../../text/format.ts';
import { t } from '../../../text/messages.ts';
import { battleId } from '../../games/battle/index.ts';
import { DAILY_SWITCH, dailyId, readPodium } from '../../games/daily/index.ts';
import { badgeName, badgePicture, hallPicture, journeyId } from '../../games/journey/index.ts';
import { safariId } from '../../games/safari/index.ts';
import { EGG_AREA } from '../../member/pc/index.ts';
import { describeMedal, shinyPicture, TODAY_SWITCH, todayButton } from '../../member/today/index.ts';
import { leagueId, loadGyms, publicGymPicture } from '../league/index.ts';
import { bossPicture, findRaid, hasFallen, raidId, readStandings } from '../raid/index.ts';
import { podiumPicture } from './podium-picture.ts';
import { story, type Story } from './story.ts';

const party = z.array(z.object({ species: z.int(), isShiny: z.boolean().optional() }));

const journeyButton = (): ButtonBuilder => button(journeyId('start'), t('Journey'), { emoji: '🧭' });
const safariButton = (): ButtonBuilder => button(safariId('gate'), t('Safari'), { emoji: '🌾' });
const sunButton = (): ButtonBuilder => todayButton({ emoji: '☀️' });

const champion = story({
  id: 'champion',
  milestone: LEAGUE_WON,
  detail: z.object({ party, challenge: z.enum(['nuzlocke', 'one-type', 'no-items']).nullable() }),
  switchId: 'journey',
  tell: (win, { member }) => ({
    lines: [
      t(
        '{challenge, select, nuzlocke {👑 **{member}** became Champion in a Nuzlocke!} oneType {👑 **{member}** became Champion with a single type!} noItems {👑 **{member}** became Champion without a single item!} other {👑 **{member}** beat the League and became Champion!}}',
        {
          member,
          challenge: { nuzlocke: 'nuzlocke', 'one-type': 'oneType', 'no-items': 'noItems', none: 'none' }[
            win.challenge ?? 'none'
          ],
        },
      ),
      `-# ${listOf(win.party.map(calledName))}`,
    ],
    picture: hallPicture({ party: win.party }),
    button: journeyButton(),
  }),
});

const raidEnd = story({
  id: 'raid',
  milestone: RAID_ENDED,
  detail: z.object({ week: z.int() }),
  switchId: 'raid',
  isOfServer: true,
  async tell({ week }, teller) {
    const raid = await findRaid(teller.host.db, { guildId: teller.guildId, week });
    if (!raid) return undefined;
    const { leaders, fighters } = await readStandings(teller.host.db, raid);
    const { rows, nameOf } = await teller.admit(leaders.map((leader, index) => ({ ...leader, place: index + 1 })));
    const pokemon = speciesName(raid.species);
    const headline = hasFallen(raid)
      ? t(
          '🏆 **{pokemon} has fallen!** {fighters, plural, one {One member fought it, and gets an egg.} other {# members fought it, and each gets an egg.}}',
          { pokemon, fighters },
        )
      : t('🐲 **{pokemon} got away** with {hp, number} HP. A new boss is here.', {
          pokemon,
          hp: raid.maxHp - raid.damage,
        });
    return {
      lines: [
        headline,
        ...rows.map(({ userId, damage, place }) => `${placeMark(place)} ${nameOf(userId)} · ${numeral(damage)}`),
      ],
      picture: bossPicture(raid),
      button: button(raidId('open'), t('Raid'), { emoji: '🐲' }),
    };
  },
});

const shiny = story({
  id: 'shiny',
  milestone: SHINY_FOUND,
  detail: z.object({ species: z.int(), area: z.string(), game: z.enum(['journey', 'safari', 'server']).optional() }),
  tell({ species, area, game = 'server' }, { member }) {
    const values = { member, pokemon: speciesName(species) };
    const hasHatched = area === EGG_AREA;
    return {
      lines: [
        hasHatched
          ? t("✨ **{member}**'s egg hatched into a shiny **{pokemon}**!", values)
          : t('✨ **{member}** caught a shiny **{pokemon}**!', values),
      ],
      picture: shinyPicture({ species }),
      button: { journey: journeyButton, safari: safariButton, server: sunButton }[game](),
    };
  },
});

/** The news of a Champion already tells of these feats. */
const CHAMPIONS_MEDALS = ['nuzlocke', 'one-type', 'no-items'];

const medal = story({
  id: 'medal',
  milestone: MEDAL_EARNED,
  detail: z.object({ medal: z.string(), isRare: z.boolean() }),
  isNews: ({ medal: id, isRare }) => isRare && !CHAMPIONS_MEDALS.includes(id),
  switchId: TODAY_SWITCH.id,
  tell({ medal: id }, { member }) {
    const found = describeMedal(id);
    return (
      found && {
        lines: [
          t('🥇 **{member}** earned a rare medal: **{medal}**', { member, medal: found.name }),
          `-# ${found.feat}`,
        ],
        picture: found.picture,
        button: sunButton(),
      }
    );
  },
});

const gymTaken = story({
  id: 'gym',
  milestone: GYM_WIN,
  detail: z.object({ gym: z.int(), badges: z.int(), tookOver: z.boolean() }),
  isNews: ({ tookOver }) => tookOver,
  switchId: 'league',
  tellsLastOnly: true,
  async tell({ gym: number }, { host, guildId, userId, member }) {
    const gym = (await loadGyms(host.db, guildId))[number];
    // The picture names the present leader, and the gym may have changed hands again.
    if (gym?.userId !== userId) return undefined;
    return {
      lines: [
        number === CHAMPION
          ? t("👑 **{member}** has taken the Champion's seat of this server!", { member })
          : t('🏟️ **{member}** now leads gym {number} of this server.', { member, number: number + 1 }),
      ],
      picture: await publicGymPicture(host, guildId, number),
      button: button(leagueId('visit', { subject: String(number) }), t('button|See the gym'), { emoji: '🏟️' }),
    };
  },
});

const upset = story({
  id: 'upset',
  milestone: UPSET,
  detail: z.object({ gap: z.int(), species: z.array(z.int()) }),
  tellsLastOnly: true,
  tell: ({ gap, species: [own = 1, foe = 1] }, { member }) => ({
    lines: [t('⚡ An upset! **{member}** beat a trainer who is rated {gap} points higher.', { member, gap })],
    picture: battlePicture({
      backdrop: 'gym',
      near: { species: own },
      far: { species: foe, isFainted: true },
      winner: 'near',
    }),
    button: button(battleId('start', { argument: 'gen1' }), t('Gen 1'), { emoji: '🎮' }),
  }),
});

const badge = story({
  id: 'badge',
  milestone: BADGE_WON,
  detail: z.object({ badge: z.int(), party }),
  switchId: 'journey',
  tellsLastOnly: true,
  tell: (won, { member }) => ({
    lines: [
      t('🏅 **{member}** won the **{badge}**, badge {number} of 8.', {
        member,
        badge: badgeName(won.badge),
        number: won.badge + 1,
      }),
    ],
    picture: badgePicture(won.badge + 1, won.party),
    button: journeyButton(),
  }),
});

/** A member who played alone has beaten nobody, so that day has no podium. */
export const LEAST_FOR_A_PODIUM = 2;

export const podium = story({
  id: 'podium',
  detail: z.object({ day: z.int() }),
  switchId: DAILY_SWITCH.id,
  isOfServer: true,
  async tell({ day }, teller) {
    const { host, guildId } = teller;
    const { total, leaders } = await readPodium(host.db, { guildId, day });
    const { rows, nameOf } = await teller.admit(leaders);
    if (rows.length === 0) return undefined;
    const { hidesNames } = await host.servers.settings(guildId);
    const names = hidesNames
      ? undefined
      : await host.names.inBothForms(
          guildId,
          rows.map(({ userId }) => userId),
        );
    return {
      lines: [
        t("📅 **Yesterday's daily battle** had {total, plural, one {# player} other {# players}}:", { total }),
        ...rows.map(({ userId, score, place }) => `${placeMark(place)} ${nameOf(userId)} · ${numeral(score)}`),
      ],
      picture: podiumPicture(rows.map(({ userId, score, place }) => ({ place, score, name: names?.plain(userId) }))),
      button: button(dailyId('open'), t('game|Daily'), { emoji: '📅' }),
    };
  },
});

export const STORIES: Story[] = [shiny, champion, raidEnd, gymTaken, medal, upset, badge, podium];
