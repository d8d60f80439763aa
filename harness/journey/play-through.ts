// Plays a journey with either pair of hands: straight on the engine, or through the bot's buttons.
import { findSpecies, type SpeciesId } from '../../src/engines/dex/index.ts';
import * as journey from '../../src/engines/journey/index.ts';
import type { Action, Fight, FightAction, Trainer } from '../../src/engines/journey/index.ts';
import { newPokemon } from '../../src/engines/pokemon/index.ts';
import type { Rng } from '../../src/engines/rng.ts';
import type { SensiblePlayer } from './sensible-player.ts';

export interface Hands {
  /** How many clicks have been made. On the engine, each action counts as one. */
  readonly clicks: number;
  /** With the whole of Bill's PC. */
  trainer(): Trainer | Promise<Trainer>;
  /** The last fight, live or over. */
  readonly fight: Fight | undefined;
  perform(action: Action): void | Promise<void>;
  play(action: FightAction): void | Promise<void>;
}

export class EngineHands implements Hands {
  clicks = 0;
  fight: Fight;
  private readonly state: Trainer;

  constructor(starter: SpeciesId, rng: Rng) {
    this.state = { progress: journey.newProgress(starter, rng), pokemon: [], owned: new Set(), bag: {} };
    journey.setOut(this.state);
    this.fight = journey.startFight(this.state, { kind: 'first' });
  }

  trainer(): Trainer {
    return this.state;
  }

  perform(action: Action): void {
    this.clicks++;
    const result = journey.perform(this.state, action);
    if (typeof result === 'string') throw new Error(`${JSON.stringify(action)} was refused: ${result}.`);
    if ('battle' in result) this.fight = result;
  }

  play(action: FightAction): void {
    this.clicks++;
    journey.playFight(this.fight, action);
    if ('item' in action) journey.give(this.state, action.item, -1);
    if (this.fight.outcome) journey.settle(this.state, this.fight);
  }
}

export interface Milestone {
  /** In all, when the chapter was won. */
  clicks: number;
  /** Tries against the leader, or runs at the League. */
  tries: number;
  /** The party's, at the first try. */
  level: number;
}

/** Plays until this chapter is reached, or the clicks run out. Returns a milestone for each chapter won. */
export async function playUntil(
  hands: Hands,
  player: SensiblePlayer,
  chapter: number,
  mostClicks: number,
): Promise<Milestone[]> {
  const milestones: Milestone[] = [];
  let trainer = await hands.trainer();
  let [tries, level] = [0, 0];
  while (journey.chapterOf(trainer.progress) < chapter && hands.clicks < mostClicks) {
    const before = journey.chapterOf(trainer.progress);
    if (hands.fight?.outcome !== null) {
      const action = player.decide(trainer);
      if (action.type === 'leader' && journey.leagueWins(trainer) === 0 && tries++ === 0)
        level = journey.partyLevel(trainer);
      await hands.perform(action);
    }
    while (hands.fight?.outcome === null) await hands.play(player.decideInFight(hands.fight, trainer));
    trainer = await hands.trainer();
    if (journey.chapterOf(trainer.progress) === before) continue;
    milestones.push({ clicks: hands.clicks, tries, level });
    tries = 0;
  }
  return milestones;
}

/** The worst that a chapter can begin: a Magikarp that only splashes, an empty bag, and every gift already gone. */
export function ruin(trainer: Trainer, chapter: number): void {
  const [starter] = journey.partyOf(trainer);
  const magikarp = newPokemon(starter!.id, { species: findSpecies('Magikarp')!.id, level: 5, dvs: starter!.dvs });
  journey.replace(trainer, { ...magikarp, partySlot: 0 });
  for (const item of Object.keys(trainer.bag) as (keyof journey.Bag)[]) trainer.bag[item] = 0;
  Object.assign(trainer.progress, { badges: chapter, claimed: [...journey.RUMOUR_IDS] });
}
