// A player who follows the game's advice, and knows only what its screens show.
import { speciesById, type SpeciesId } from '../../src/engines/dex/index.ts';
import { computerChoice, playerView } from '../../src/engines/gen1/index.ts';
import { type ItemId, ITEMS } from '../../src/engines/items.ts';
import * as journey from '../../src/engines/journey/index.ts';
import {
  type Action,
  CLEAR_EDGE,
  type Fight,
  type FightAction,
  held,
  partyOf,
  PLACES,
  type Specimen,
  type Trainer,
} from '../../src/engines/journey/index.ts';
import type { OwnedPokemon } from '../../src/engines/pokemon/index.ts';
import type { Rng } from '../../src/engines/rng.ts';

/** `starter` never adds to its party. `types` catches and brings whatever has an edge over the next leader. */
export type Style = 'types' | 'starter';

const POTIONS = ['hyper-potion', 'super-potion', 'potion'] as const;
const SEARCHES_IN_A_SPELL = 12;
const LOSSES_TO_SEARCH_AGAIN = 3;
/** In levels. */
const WORTH_A_SWAP = 3;

function nextTeam(trainer: Trainer): readonly Specimen[] {
  const { starter } = trainer.progress;
  return journey.teamOf(journey.opponentOf(journey.nextLeader(trainer), starter), starter);
}

/** In levels: how much a Pokémon is wanted against this team. */
function worth(team: readonly Specimen[], pokemon: Specimen): number {
  const total = Object.values(speciesById(pokemon.species).base).reduce((sum, stat) => sum + stat, 0);
  return pokemon.level * (0.5 + total / 700) * (1 + 0.15 * journey.edgeOver(team, pokemon));
}

function movesWorth({ species, learned }: OwnedPokemon, extra: number[] = []): number {
  const moves = journey.bestMoves({ species, learned: [...learned, ...extra] });
  return moves.reduce((sum, move) => sum + journey.moveWorth(species, move), 0);
}

function gain(id: ItemId, pokemon: OwnedPokemon): number {
  const item = ITEMS[id];
  if (!journey.canUse(id, pokemon) || item.kind === 'vitamin') return 0;
  return 'move' in item ? movesWorth(pokemon, [item.move]) - movesWorth(pokemon) : 100;
}

export class SensiblePlayer {
  private readonly searches = new Map<string, number>();

  constructor(
    private readonly style: Style,
    private readonly rng: Rng,
  ) {}

  /** `trainer` holds the whole of Bill's PC. */
  decide(trainer: Trainer): Action {
    const step = journey.nextStep(trainer);
    return this.tidyUp(trainer) ?? this.buyBalls(trainer) ?? this.search(trainer) ?? this.follow(trainer, step);
  }

  /** It plays a trainer by hand the first time, and leaves rematches and unwanted wild Pokémon to Auto. */
  decideInFight(fight: Fight, trainer: Trainer): FightAction {
    const { foe, battle } = fight;
    const actions = journey.fightActions(fight);
    const view = playerView(battle, journey.PLAYER);
    const attack: FightAction = { type: 'choose', choice: computerChoice('normal', view, this.rng) };
    if (journey.isWild(foe)) {
      const item = journey.bestBall(fight);
      if (!item || !this.wants(trainer, journey.quarryOf(fight))) return { type: 'auto' };
      return actions.some(({ type }) => type === 'ball') ? { type: 'ball', item } : attack;
    }
    if (foe.kind === 'trainer' && foe.isRematch) return { type: 'auto' };
    const { slot } = view.sides[journey.PLAYER].active;
    const { hp, maxHp } = view.team[slot]!;
    const heals = actions.filter(
      (action) =>
        action.type === 'item' &&
        action.slot === slot &&
        journey.treatmentOf(action.item, view.team[slot]!)!.hp > maxHp * 0.4,
    );
    return (!journey.hasAuto(foe) && hp < maxHp / 3 && heals[0]) || attack;
  }

  private wants(trainer: Trainer, wild: Specimen): boolean {
    const party = partyOf(trainer);
    if (this.style === 'starter' || trainer.pokemon.some(({ species }) => species === wild.species)) return false;
    if (party.length < journey.advisedSize(trainer.progress)) return true;
    const team = nextTeam(trainer);
    if (party.length < 6) return journey.edgeOver(team, wild) >= CLEAR_EDGE;
    return party.some((member) => worth(team, wild) > worth(team, member) + WORTH_A_SWAP);
  }

  private tidyUp(trainer: Trainer): Action | undefined {
    const party = partyOf(trainer);
    const ready = party.find((pokemon) => journey.freeEvolutionOf(pokemon));
    if (ready) return { type: 'evolve', id: ready.id };
    if (held(trainer, 'nugget') > 0) return { type: 'sell' };
    const rumour = journey.openRumours(trainer).find((id) => {
      const offer = journey.RUMOURS[id];
      return offer.kind === 'item' || (offer.kind === 'gift' && offer.price === 0 && this.style === 'types');
    });
    if (rumour) return { type: 'claim', rumour };
    const items = (Object.keys(trainer.bag) as ItemId[]).filter((item) => item in ITEMS && held(trainer, item) > 0);
    const use = this.bestUse(party, items);
    if (use) return { type: 'use', ...use };
    return this.regroup(trainer) ?? (party.every(journey.hasBestMoves) ? undefined : { type: 'best-moves' });
  }

  private bestUse(party: OwnedPokemon[], items: ItemId[], least = 20): { item: ItemId; id: string } | undefined {
    const uses = items.flatMap((item) => party.map((pokemon) => ({ item, id: pokemon.id, gain: gain(item, pokemon) })));
    const [best] = uses.filter((use) => use.gain >= least).sort((a, b) => b.gain - a.gain);
    return best && { item: best.item, id: best.id };
  }

  private regroup(trainer: Trainer): Action | undefined {
    if (journey.leagueWins(trainer) > 0) return undefined;
    const team = nextTeam(trainer);
    const ranked = trainer.pokemon.toSorted((a, b) => worth(team, b) - worth(team, a));
    const spare = ranked.find(({ partySlot }) => partySlot === null);
    const weakest = ranked.findLast(({ partySlot }) => partySlot !== null)!;
    if (!spare || worth(team, spare) <= worth(team, weakest) + WORTH_A_SWAP) return undefined;
    return { type: 'join', id: spare.id, inPlaceOf: partyOf(trainer).length === 6 ? weakest.id : undefined };
  }

  private buyBalls(trainer: Trainer): Action | undefined {
    const prices = journey.pricesIn(journey.chapterOf(trainer.progress));
    if (this.style === 'starter' || held(trainer, 'poke-ball') + held(trainer, 'great-ball') > 1) return undefined;
    const item = held(trainer, 'money') >= 5 * (prices['great-ball'] ?? Infinity) ? 'great-ball' : 'poke-ball';
    const count = [5, 1].find((each) => each * prices[item]! <= held(trainer, 'money'));
    return count ? { type: 'buy', item, count } : undefined;
  }

  /** Looks for something with an edge over the leader, until it has two or tires of it. A few losses send it looking again. */
  private search(trainer: Trainer): Action | undefined {
    const { badges, losses } = trainer.progress;
    const team = nextTeam(trainer);
    const spell = `${badges} ${Math.floor(losses / LOSSES_TO_SEARCH_AGAIN)}`;
    const searches = this.searches.get(spell) ?? 0;
    const helpers = partyOf(trainer).filter((pokemon) => journey.edgeOver(team, pokemon) >= CLEAR_EDGE);
    if (helpers.length >= 2 || searches >= SEARCHES_IN_A_SPELL || journey.leagueWins(trainer) > 0) return undefined;
    const isSought = (species: SpeciesId, level: number): boolean =>
      journey.edgeOver(team, { species, level }) >= CLEAR_EDGE && this.wants(trainer, { species, level });
    const place = journey
      .placesOpenIn(badges)
      .findLast((id) => PLACES[id].residents.some(({ species }) => isSought(species, PLACES[id].levels[1] - 2)));
    if (!place) return undefined;
    this.searches.set(spell, searches + 1);
    return { type: 'explore', place };
  }

  private follow(trainer: Trainer, step: journey.Step): Action {
    if (step === 'recruit') {
      const [best] = trainer.pokemon.filter(({ partySlot }) => partySlot === null).sort((a, b) => b.level - a.level);
      if (this.style === 'types') return { type: 'join', id: best!.id };
      return this.follow(trainer, journey.nextStep({ ...trainer, pokemon: partyOf(trainer), leftInPc: 0 }));
    }
    if ((step === 'catch' || step === 'shop') && this.style === 'starter') {
      return this.follow(trainer, journey.nextStep({ ...trainer, pokemon: partyOf(trainer), leftInPc: 0, bag: {} }));
    }
    if (step === 'leader') return this.prepare(trainer) ?? { type: 'leader' };
    if (step === 'trainer' || step === 'rematch') return { type: 'trainer' };
    const places = journey.placesOpenIn(trainer.progress.badges).filter((id) => PLACES[id].residents.length > 2);
    const place = places.findLast((id) => PLACES[id].levels[0] <= journey.partyLevel(trainer));
    return { type: 'explore', place: (step === 'catch' ? places.at(-1) : place) ?? 'route-1' };
  }

  /** Before a leader: three potions, whatever else the money buys, and the best lead. */
  private prepare(trainer: Trainer): Action | undefined {
    const prices = journey.pricesIn(trainer.progress.badges);
    const affordable = (Object.keys(prices) as ItemId[]).filter((item) => prices[item]! <= held(trainer, 'money'));
    const potion = POTIONS.find((item) => item in prices)!;
    if (held(trainer, potion) < 3 && affordable.includes(potion)) return { type: 'buy', item: potion, count: 1 };
    const party = partyOf(trainer);
    const use = this.bestUse(party, affordable, 50);
    if (use) return { type: 'buy', item: use.item, count: 1 };
    const team = nextTeam(trainer);
    const [best] = party.toSorted((a, b) => worth(team, b) - worth(team, a));
    return best!.partySlot === 0 ? undefined : { type: 'lead', id: best!.id };
  }
}
