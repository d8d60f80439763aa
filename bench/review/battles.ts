// Seeded battles that nothing was fitted to.
import type { Format } from '../../src/engines/formats/index.ts';
import type { Battle, BattleEvent, Choice, SideId } from '../../src/engines/gen1/index.ts';
import type { BattleRecord } from '../../src/engines/review/index.ts';
import { sample } from '../../src/engines/rng.ts';
import { gen1, loadBuilt, Rng } from '../built-engine.ts';

const { sampleTeams } = await loadBuilt('formats/index.js');

const FORMATS: Format[] = ['ou', 'ou', 'ubers', 'ou', 'uu', 'random'];
/** The players are `hard` with a tenth of its budget, so that there is time for many battles. */
const PLAYERS_BUDGET = 500;
export const LONGEST_BATTLE = 200;

export interface Played {
  record: BattleRecord;
  ending: Battle;
  /** The true battle and both choices at each of the record's moments but the last. */
  steps: { battle: Battle; choices: Choice[] }[];
}

/** `overrule` may give another choice in place of a player's. */
export function playBattle(
  seed: number,
  index: number,
  overrule?: (battle: Battle, side: SideId, moment: number, format: Format) => Choice | undefined,
): Played {
  const rng = Rng.seeded(seed, 10, index);
  const format = FORMATS[index % FORMATS.length];
  const [first, second] =
    format === 'random'
      ? [gen1.randomTeam(rng, 6), gen1.randomTeam(rng, 6)]
      : sample<any>(rng, sampleTeams(format), 2).map(({ team }) => team);
  const events: BattleEvent[] = [];
  const clauses = gen1.STANDARD_CLAUSES;
  const battle = gen1.startBattle([first, second], { rng: Rng.seeded(seed, 11, index), clauses, events });
  const steps: Played['steps'] = [];
  while (battle.outcome === null && battle.turn <= LONGEST_BATTLE) {
    const choices = ([0, 1] as const).map(
      (side) =>
        overrule?.(battle, side, steps.length, format) ??
        gen1.computerChoice('hard', gen1.playerView(battle, side), rng, PLAYERS_BUDGET, format),
    );
    steps.push({ battle: battle.clone(), choices });
    gen1.update(battle, choices[0], choices[1], events);
  }
  return { record: { events, sizes: [6, 6], clauses, format }, ending: battle, steps };
}
