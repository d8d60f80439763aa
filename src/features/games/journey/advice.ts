// Puts the engine's next step into a sentence and a blue button.
import type { ButtonBuilder } from '@discordjs/builders';
import type { SpeciesId } from '../../../engines/dex/index.ts';
import { ITEMS } from '../../../engines/items.ts';
import * as rules from '../../../engines/journey/index.ts';
import { CHAPTERS, type Step, type TrainerFoe } from '../../../engines/journey/index.ts';
import { button, PRIMARY } from '../../../host/widgets/controls.ts';
import {
  itemName,
  money,
  moveName,
  PLACE_NAMES,
  RUMOUR_PLACES,
  speciesName,
} from '../../../libraries/pokemon/index.ts';
import { listOf } from '../../../text/format.ts';
import { t } from '../../../text/messages.ts';
import { actionId, mapButton, pageId } from './controls.ts';
import { opponentName } from './opponents.ts';
import { SCENE_LINES } from './scene-lines.ts';
import { prizeOf } from './wording.ts';

type StepOf<Type> = Step & { type: Type };

function battleLine(foe: TrainerFoe, opponent: string): string {
  if (foe.kind === 'trainer') {
    const rank = { number: foe.index + 1, trainers: CHAPTERS[foe.chapter]!.trainers.length };
    return t('**Next:** {opponent}, trainer {number} of {trainers}.', { opponent, ...rank });
  }
  const round = rules.roundOf(foe);
  return round
    ? t('**Next:** a rematch with {opponent}, round {round} of {rounds}.', {
        opponent,
        round,
        rounds: rules.LAST_ROUND,
      })
    : t('**Next:** challenge {opponent}!', { opponent });
}

function equipLine({ item: id, species, price }: StepOf<'equip'>): string {
  const [item, pokemon, cost] = [ITEMS[id], speciesName(species), money(price)];
  if ('move' in item) {
    const move = moveName(item.move);
    return price > 0
      ? t('**Next:** teach {move} to {pokemon}, for {cost}.', { move, pokemon, cost })
      : t('**Next:** teach {move} to {pokemon}.', { move, pokemon });
  }
  const values = { pokemon, evolution: speciesName(rules.evolutionBy(id, species)!), item: itemName(id) };
  return price > 0
    ? t('**Next:** evolve {pokemon} into {evolution} ({item}, {cost}).', { ...values, cost })
    : t('**Next:** evolve {pokemon} into {evolution} ({item}).', values);
}

function exploreLine({ why, place, figures: [has, wanted] }: StepOf<'explore'>): string {
  if (why === 'pokedex') return t('**Next:** the Pokédex, with {missing} to go.', { missing: wanted - has });
  return why === 'teammate'
    ? t('**Next:** catch a teammate. You have {size}, and {advised} would be safer.', { size: has, advised: wanted })
    : t('**Next:** {place}, where you have one chance of a teammate.', { place: PLACE_NAMES[place]() });
}

/** Tells the player in one sentence what to do next. */
export function adviceLine(step: Step, starter: SpeciesId): string {
  const opponent = 'foe' in step ? opponentName(rules.opponentOf(step.foe, starter)) : '';
  switch (step.type) {
    case 'battle':
      return battleLine(step.foe, opponent);
    case 'train':
      return step.foe.kind === 'league'
        ? t('**Next:** train, in one tap. Your party is not ready for the League.')
        : t('**Next:** train, in one tap. Your party is not ready for {opponent}.', { opponent });
    case 'track':
      return t('**Next:** catch {pokemon}, which has the edge over {opponent}.', {
        pokemon: speciesName(step.species),
        opponent,
      });
    case 'explore':
      return exploreLine(step);
    case 'equip':
      return equipLine(step);
    case 'scene':
      return SCENE_LINES[step.chapter]!.teaser();
    case 'regroup':
      return step.joining.length > 0
        ? t("**Next:** fetch {pokemon} from Bill's PC.", { pokemon: listOf(step.joining.map(speciesName)) })
        : t("**Next:** send whoever is not part of this journey to Bill's PC.");
    case 'evolve-all':
      return t('**Next:** evolve {pokemon}.', { pokemon: listOf(step.evolving.map(speciesName)) });
    case 'claim':
      return t('**Next:** take a gift, **{prize}** ({place}).', {
        place: RUMOUR_PLACES[step.rumour](),
        prize: prizeOf(rules.RUMOURS[step.rumour]),
      });
    case 'buy':
      return t('**Next:** buy {count} × {item}. You have no ball left.', {
        count: step.count,
        item: itemName(step.item),
      });
    case 'sell':
      return t('**Next:** sell a Nugget, for {money}.', { money: money(rules.NUGGET_PRICE) });
    case 'best-moves':
      return t('**Next:** change to the stronger moves that your party has learned.');
    case 'run-lost':
      return t("**This run is over.** All of its Pokémon are safe in Bill's PC.");
    default:
      return t('**Next:** a new journey. You have won every rematch.');
  }
}

/** The address of the page that shows an opponent before the battle. */
export function challengeAddress(foe: TrainerFoe): string[] {
  if (foe.kind === 'leader' && foe.round) return ['challenge', 'rematch', String(foe.chapter)];
  return ['challenge', foe.kind === 'trainer' ? 'trainer' : 'leader'];
}

interface Offer {
  step: Step;
  /** The journey's prompt. */
  prompt: number;
  /** A fight is reached through its page, because a fight has a move where this button is. */
  isOnMap?: boolean;
}

function controlFor({ step, prompt, isOnMap }: Offer): [id: string, label: string] {
  const take = (...parts: (string | number)[]): string => actionId({ prompt }, 'next', ...parts);
  switch (step.type) {
    case 'battle': {
      const { foe } = step;
      const isMidRun = foe.kind === 'league' && foe.index > 0;
      const [page, ...parts] = challengeAddress(foe);
      const startsAtOnce = !isOnMap && (foe.kind === 'trainer' || isMidRun);
      return [startsAtOnce ? actionId({ prompt }, parts[0]!) : pageId(page!, ...parts), t('verb|Fight')];
    }
    case 'explore':
      return [isOnMap ? pageId('place', step.place) : take('explore', step.place), t('button|Explore')];
    case 'equip':
      return [take('equip', step.item, step.id), isFinal(step) ? t('button|Evolve') : t('button|Teach')];
    case 'scene':
      return [pageId('scene'), t('button|Go and see')];
    case 'track':
      return [take('track'), t('button|Find it')];
    case 'train':
      return [take('train'), t('button|Train')];
    case 'regroup':
      return [take('regroup'), t('button|Regroup')];
    case 'evolve-all':
      return [take('evolve-all'), t('button|Evolve')];
    case 'claim':
      return [take('claim', step.rumour), t('accept a gift|Take')];
    case 'buy':
      return [take('buy', step.item, step.count), t('button|Buy balls')];
    case 'sell':
      return [take('sell'), t('button|Sell')];
    case 'best-moves':
      return [take('best-moves'), t('button|Best moves')];
    default:
      return [pageId('journeys'), step.type === 'run-lost' ? t('button|Try again') : t('button|Journeys')];
  }
}

/** An evolution can't be undone. */
export function isFinal(step: Step): boolean {
  return step.type === 'evolve-all' || (step.type === 'equip' && !('move' in ITEMS[step.item]));
}

export const stepButton = (offer: Offer): ButtonBuilder => button(...controlFor(offer), PRIMARY);

/** The blue button is first in its row. One that can't be undone is third instead, away from the one just pressed. */
export function withStep(offer: Offer, ...others: [ButtonBuilder, ButtonBuilder]): ButtonBuilder[] {
  return isFinal(offer.step) ? [...others, stepButton(offer)] : [stepButton(offer), ...others];
}

/** The buttons under a result. */
export function onwardButtons(offer: Offer, third = button(pageId('party'), t('button|Party'))): ButtonBuilder[] {
  return withStep(offer, mapButton(), third);
}
