import { wildTeams } from '../../../harness/showdown/wild-teams.ts';
import * as gen1 from '../../../src/engines/gen1/index.ts';
import { Rng } from '../../../src/engines/rng.ts';

/** Plays seeded battles between wild teams, pausing before each update with the choices that it is about to play. */
export function* randomPlay(battles, maxTurns = 30) {
  for (let seed = 0; seed < battles; seed++) {
    const rng = Rng.seeded(seed, 1);
    const events = [];
    const battle = gen1.startBattle(wildTeams(seed), { rng: Rng.seeded(seed), clauses: gen1.STANDARD_CLAUSES, events });
    while (battle.outcome === null && battle.turn <= maxTurns) {
      const choices = [gen1.randomChoice(battle, 0, rng), gen1.randomChoice(battle, 1, rng)];
      yield { battle, choices, events };
      gen1.update(battle, ...choices, events);
    }
  }
}

/** Each battle's whole log. */
export function randomLogs(battles, maxTurns) {
  return [...new Set(Array.from(randomPlay(battles, maxTurns), ({ events }) => events))];
}
