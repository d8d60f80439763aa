// How often a player who is as good as `normal`, with each OU sample in turn, beats the computer at each gym.
import { Command } from 'commander';
import { beginGymTry } from '../harness/games/league.ts';
import { positiveInteger } from '../harness/options.ts';
import { sampleTeams } from '../src/engines/formats/index.ts';
import {
  computersTeam,
  defaultType,
  defenceLevel,
  GYM_COUNT,
  GYM_NUMBERS,
  LEAGUE_FORMAT,
} from '../src/engines/league/index.ts';
import { gymGame } from '../src/features/server/league/fight.ts';
import { actionOf } from '../src/libraries/battle-view/index.ts';
import { gen1, Rng } from './built-engine.ts';
import { withBot, type World } from './in-process.ts';
import { report, type Target } from './report.ts';

const SAMPLES = sampleTeams(LEAGUE_FORMAT);
const TARGETS: Record<number, Target> = {
  0: { atLeast: 70, atMost: 90 },
  [GYM_COUNT - 1]: { atLeast: 10, atMost: 30 },
};

type PlayTry = (gym: number, index: number) => boolean | Promise<boolean>;

const onEngine: PlayTry = (gym, index) => {
  const rng = Rng.seeded(gym, index, 1);
  const teams = [SAMPLES[index % SAMPLES.length].team, computersTeam(gym, { type: defaultType(gym) })] as const;
  const battle = gen1.startBattle(teams, { rng: Rng.seeded(gym, index), clauses: gen1.STANDARD_CLAUSES });
  const defend = (now, side) =>
    gen1.computerChoice(defenceLevel(gym), gen1.playerView(now, side), rng, undefined, LEAGUE_FORMAT);
  return gen1.playOut(battle, gen1.computerChooser('normal', rng), defend) === 0;
};

/** Each try is a new member's, who presses the real buttons. They choose from their own view of the saved battle. */
function throughButtons({ bot, db, discord }: World): PlayTry {
  return async (gym, index) => {
    const [member, rng] = [discord.member(`Challenger ${gym} ${index}`), Rng.seeded(gym, index, 1)];
    const screen = await beginGymTry(member, gym, `sample-${SAMPLES[index % SAMPLES.length].id}`);
    for (let match; (match = await bot.host.matches.resume(gymGame, `league:${discord.server.id}:${member.id}`));) {
      const action = actionOf(gen1.computerChoice('normal', gen1.playerView(match.state.battle, 0), rng));
      const controlFor = () => screen.buttons.find(({ custom_id: id }) => id?.endsWith(`play.${action}`));
      if (!controlFor() && screen.selects.length === 0) await member.click(screen, 'Switch');
      await (controlFor() ? member.click(screen, controlFor()) : member.select(screen, [action]));
    }
    return (await db.gymBadge.count({ where: { userId: member.id } })) > 0;
  };
}

async function reportGyms(gyms: number[], tries: number, playTry: PlayTry): Promise<void> {
  for (const gym of gyms) {
    let wins = 0;
    for (let index = 0; index < tries; index++) wins += Number(await playTry(gym, index));
    const name = gym < GYM_COUNT ? `gym ${gym + 1}, ${defaultType(gym)}` : 'the Champion';
    report(`Wins in ${tries} tries at ${name}`, (100 * wins) / tries, '%', TARGETS[gym]);
  }
}

export const command = new Command()
  .option('--tries <count>', 'tries at each gym', positiveInteger, 200)
  .option('--gyms <numbers...>', 'the gyms to play, from 1; the Champion is 9')
  .option('--buttons', 'play through the bot; only the first and the eighth gym, unless --gyms is given')
  .action(async ({ tries, gyms, buttons }: { tries: number; gyms?: string[]; buttons?: true }) => {
    const isWanted = (gym: number): boolean => gyms?.includes(String(gym + 1)) ?? (!buttons || gym in TARGETS);
    if (!buttons) return reportGyms(GYM_NUMBERS.filter(isWanted), tries, onEngine);
    return withBot({ picturesOff: true }, (world) =>
      reportGyms(GYM_NUMBERS.filter(isWanted), tries, throughButtons(world)),
    );
  });
