// Training in one tap. It is offered only to a party that is not ready for its next battle, and stops once it is.
import type { Specimen } from '../dex/index.ts';
import { MAX_STAT_EXPERIENCE, type Team } from '../gen1/index.ts';
import { evolved, experienceAt, type OwnedPokemon } from '../pokemon/index.ts';
import { CHAPTERS, STARTERS } from './chapters.ts';
import { atCap, leagueWins, type TrainerFoe, teamsAhead } from './foes.ts';
import { winsAtLeast } from './matchups.ts';
import { LOSSES_FOR_HELP } from './payout.ts';
import { meetWild, PLACES, placesOpenIn } from './places.ts';
import { bestMoves, experienceFor, freeEvolutionOf, grown, reward } from './raising.ts';
import { chapterOf, levelCap, type News, nextRng, partyOf, type Progress, type Trainer } from './trainer.ts';

/** The share of trial battles that a party must win to be ready. A leader's is in its chapter. */
const READY_AT = { trainer: 0.7, rematch: 0.5, afterLosses: 0.75, afterMore: 0.95, nuzlocke: 1 };
/** The share of trial battles that a party must win for each outlook. */
const OUTLOOK = { close: 0.25, good: 0.8 };
/** At the level cap only stat experience grows, and it takes this many foes to make a difference. */
const FOES_AT_THE_CAP = 30;
/** This bounds the time that one tap takes. */
const MOST_BOUTS = 25;
/** The party's level counts this many Pokémon, so that a new catch does not lower it. */
const STRONGEST_COUNTED = 3;

const strongest = (party: OwnedPokemon[]): OwnedPokemon[] =>
  party.toSorted((a, b) => b.level - a.level).slice(0, STRONGEST_COUNTED);

/** The mean level of the party's strongest three. */
export function partyLevel(trainer: Trainer): number {
  const best = strongest(partyOf(trainer));
  return Math.floor(best.reduce((sum, { level }) => sum + level, 0) / Math.max(1, best.length));
}

function shareWanted(progress: Progress, foe: TrainerFoe): number {
  if (progress.run?.challenge === 'nuzlocke') return READY_AT.nuzlocke;
  const losses = foe.kind === 'trainer' ? progress.trainerLosses : progress.losses;
  if (losses >= LOSSES_FOR_HELP) return losses > LOSSES_FOR_HELP ? READY_AT.afterMore : READY_AT.afterLosses;
  if (foe.kind === 'trainer') return READY_AT.trainer;
  return progress.titles > 0
    ? READY_AT.rematch
    : CHAPTERS[progress.badges]!.readyAt[STARTERS.indexOf(progress.starter)]!;
}

/** The Pokémon as it would be with its evolutions and best moves, which cost nothing and so need no training. */
function atItsBest(pokemon: OwnedPokemon): OwnedPokemon {
  const into = freeEvolutionOf(pokemon);
  return into ? atItsBest(evolved(pokemon, into)) : { ...pokemon, moves: bestMoves(pokemon) };
}

function canGrow({ level, statExperience }: OwnedPokemon, cap: number): boolean {
  return level < cap || Object.values(statExperience).some((amount) => amount < MAX_STAT_EXPERIENCE);
}

function isReady(party: OwnedPokemon[], progress: Progress, foe: TrainerFoe, teams: Team[]): boolean {
  if (!party.some((pokemon) => canGrow(pokemon, levelCap(progress)))) return true;
  return winsAtLeast(shareWanted(progress, foe), atCap(party.map(atItsBest), progress), teams);
}

export function needsTraining(trainer: Trainer, foe: TrainerFoe): boolean {
  const { progress } = trainer;
  const party = partyOf(trainer);
  if (party.length === 0 || leagueWins(trainer) > 0) return false;
  if (progress.needsHelp && party.some((pokemon) => canGrow(pokemon, levelCap(progress)))) return true;
  return !isReady(party, progress, foe, teamsAhead(foe, progress.starter));
}

/** Enough of the strongest wild Pokémon within reach to give the party about one level. */
function boutFor(party: OwnedPokemon[], progress: Progress): Specimen[] {
  const places = placesOpenIn(chapterOf(progress)).map((id) => PLACES[id]);
  const place = places.reduce((best, each) => (each.levels[1] >= best.levels[1] ? each : best));
  const { species, level } = strongest(atCap(party, progress)).at(-1)!;
  const [rng, foes] = [nextRng(progress), [] as Specimen[]];
  let wanted = experienceAt(species, level + 1) - experienceAt(species, level);
  while (wanted > 0 || (level === levelCap(progress) && foes.length < FOES_AT_THE_CAP)) {
    foes.push(meetWild(place, rng));
    wanted -= experienceFor(foes.at(-1)!, false);
  }
  return foes;
}

/** Gives the party the rewards of one bout after another, until `isDone`. No battle is played, so nothing can faint. */
export function trainUntil(trainer: Trainer, isDone: (party: OwnedPokemon[], bouts: number) => boolean): News[] {
  const { progress } = trainer;
  const foes: Specimen[] = [];
  let [party, bouts] = [partyOf(trainer), 0];
  do {
    const bout = boutFor(party, progress);
    party = party.map((pokemon) => grown(pokemon, bout, false, levelCap(progress)));
    foes.push(...bout);
  } while (++bouts < MOST_BOUTS && !isDone(party, bouts));
  return reward(trainer, foes, false);
}

export function trainFor(trainer: Trainer, foe: TrainerFoe): News[] {
  const { progress } = trainer;
  const teams = teamsAhead(foe, progress.starter);
  progress.needsHelp = false;
  return trainUntil(trainer, (party) => isReady(party, progress, foe, teams));
}

/** How the party's chances look as it stands. A party that is ready for the battle is not told that they are poor. */
export function outlookFor(trainer: Trainer, foe: TrainerFoe): 'poor' | 'close' | 'good' {
  const { progress } = trainer;
  const [party, teams] = [atCap(partyOf(trainer), progress), teamsAhead(foe, progress.starter)];
  const fair = Math.min(OUTLOOK.close, shareWanted(progress, foe));
  if (party.length === 0 || !winsAtLeast(fair, party, teams)) return 'poor';
  return winsAtLeast(OUTLOOK.good, party, teams) ? 'good' : 'close';
}
