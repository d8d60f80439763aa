// A try: a private Gen 1 fight of ten turns against the boss, with no turn clock.
import type { ButtonBuilder } from '@discordjs/builders';
import { z } from 'zod';
import type { Team } from '../../../engines/gen1/index.ts';
import {
  afterUpdate,
  type Bar,
  bossHpIn,
  bossMember,
  bossOf,
  enterBoss,
  RAID_TURNS,
} from '../../../engines/raid/index.ts';
import type { Rng } from '../../../engines/rng.ts';
import { dayAt, readCalendar } from '../../../host/calendar.ts';
import { type EndedMatch, serverOf } from '../../../host/match/match.ts';
import type { Row } from '../../../host/screen.ts';
import { isSwitchedOn } from '../../../host/server-settings.ts';
import { button, type ButtonLook, PRIMARY, row } from '../../../host/widgets/controls.ts';
import { isNarrated } from '../../../libraries/battle-view/index.ts';
import { type Gen1State, lastTurn, MEMBER, openFight, soloFight } from '../../../libraries/gen1-fight/index.ts';
import { speciesName } from '../../../libraries/pokemon/index.ts';
import type { Raid } from '../../../store/generated/client.ts';
import { t } from '../../../text/messages.ts';
import { TODAY_SWITCH } from '../../member/today/index.ts';
import { findRaid, readFighter } from './raids.ts';
import { damageLine, type Part, nextStep, triesLine } from './screens.ts';
import { raidId, stateLine } from './wording.ts';

const schema = z.object({ week: z.int(), boss: z.int(), hpAtStart: z.int() });
export type RaidState = Gen1State & z.infer<typeof schema>;

export const damageIn = ({ hpAtStart, battle }: RaidState): number => hpAtStart - bossHpIn(battle);

/** The boss has the server's HP as it now stands. What others deal meanwhile does not change this fight. */
export function newTry(
  { week, species }: Pick<Raid, 'week' | 'species'>,
  bar: Bar,
  team: Team,
  newRng: () => Rng,
): RaidState {
  const boss = bossOf(species);
  const fight = openFight([team, [bossMember(boss, bar)]], 'normal', newRng);
  return { ...fight, recent: enterBoss(fight.battle, boss, bar, fight.recent), week, boss: species, hpAtStart: bar.hp };
}

export const { game: raidGame, routes: tryRoutes } = soloFight({
  game: {
    name: 'raid',
    format: 1,
    words: { noun: 'fight', start: '/raid', giveUp: '/raid' },
    async loadExtras(match, db): Promise<Part | undefined> {
      const [{ state, seats, ending }, guildId] = [match, serverOf(match)];
      const userId = seats[MEMBER]?.userId;
      const raid = ending && (await findRaid(db, { guildId, week: state.week }));
      if (!raid || !userId) return undefined;
      const calendar = await readCalendar(db, guildId);
      return {
        raid,
        calendar,
        fighter: await readFighter(db, raid, userId),
        today: dayAt(calendar, ending.at.getTime()),
        offersToday: await isSwitchedOn(db, guildId, TODAY_SWITCH),
      };
    },
  },
  schema,
  look: (state) => ({
    heading: t('Raid: {pokemon}', { pokemon: speciesName(state.boss) }),
    backdrop: 'cave',
    status: t('{turns, plural, one {One more turn} other {# to go}} · {damage, number} damage', {
      turns: RAID_TURNS - lastTurn(state),
      damage: damageIn(state),
    }),
    givingUpCost: t('The damage so far still counts'),
  }),
  nameRival: () => undefined,
  afterUpdate: (state, events) => afterUpdate(state.battle, bossOf(state.boss), events.filter(isNarrated)),
  result: (match, part) => ({ ...drawResult(match, part), namesNoWinner: match.ending.winner !== MEMBER }),
});

function drawResult({ state }: EndedMatch<RaidState>, part: Part | undefined): { lines: string[]; rows: Row[] } {
  const dealt = t('💥 You dealt **{damage, number} damage**.', { damage: damageIn(state) });
  const card = (look?: ButtonLook): ButtonBuilder => button(raidId('card'), t('Raid'), look);
  if (!part) return { lines: [dealt], rows: [row(card(PRIMARY))] };
  const { raid, fighter } = part;
  return {
    lines: raid.endDay === null ? [dealt, damageLine(fighter), triesLine(part)] : [dealt, stateLine(raid)],
    rows: [row(...nextStep(part, t('Fight again')), card())],
  };
}
