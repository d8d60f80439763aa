// The two players whom the Journey is balanced for. Each knows only what the game's screens show.
import { computerChoice, playerView } from '../../src/engines/gen1/index.ts';
import * as journey from '../../src/engines/journey/index.ts';
import {
  type Action,
  type Fight,
  type FightAction,
  held,
  partyOf,
  type Trainer,
} from '../../src/engines/journey/index.ts';
import type { Rng } from '../../src/engines/rng.ts';

export interface Player {
  /** Returns nothing once the journey is lost, or has nothing left to do. */
  decide(trainer: Trainer): Action | undefined;
  decideInFight(fight: Fight, trainer: Trainer): FightAction;
}

/** Does on the engine what pressing only the blue button does in the bot. */
export const BLUE_PLAYER: Player = {
  decide(trainer) {
    const step = journey.nextStep(trainer);
    if (step.type === 'run-lost' || step.type === 'all-done') return undefined;
    if (step.type === 'scene') return { type: 'decide', option: 0 };
    return step.type === 'battle' ? journey.actionAgainst(step.foe) : (step as Action);
  },
  decideInFight: journey.advisedAction,
};

const POTIONS = ['hyper-potion', 'super-potion', 'potion'] as const;

/**
 * Takes the blue button's advice between fights, and also buys potions and picks a lead. It uses Auto wherever the game
 * offers it. In any other fight it heals, and chooses as `normal` does, so it also uses status moves. In a Nuzlocke it
 * never uses Auto, and switches out a Pokémon that is in danger.
 */
export class ThinkingPlayer implements Player {
  constructor(private readonly rng: Rng) {}

  decide(trainer: Trainer): Action | undefined {
    const action = BLUE_PLAYER.decide(trainer);
    const isBoss = action?.type === 'leader' || action?.type === 'rematch';
    return (isBoss && (this.buyPotions(trainer) ?? this.pickLead(trainer))) || action;
  }

  decideInFight(fight: Fight, trainer: Trainer): FightAction {
    const { foe, battle } = fight;
    const actions = journey.fightActions(fight);
    const isCatching = fight.isWanted && journey.bestBall(fight) !== undefined;
    if (isCatching || foe.kind === 'first') return journey.advisedAction(fight);
    const isNuzlocke = journey.isPlaying(trainer.progress, 'nuzlocke');
    if (journey.isWild(foe)) return { type: 'run' };
    if (fight.hasAuto && !isNuzlocke) return { type: 'auto' };

    const view = playerView(battle, journey.PLAYER);
    const { slot } = view.sides[journey.PLAYER].active;
    const active = view.team[slot]!;
    const heal = actions.find(
      (action) =>
        action.type === 'item' &&
        action.slot === slot &&
        journey.treatmentOf(action.item, active)!.hp > active.maxHp * 0.45,
    );
    if (journey.isLowOnHp(fight) && heal) return heal;
    const healthiest = view.options
      .filter((option) => option.kind === 'switch')
      .find((option) => view.team[option.slot]!.hp > view.team[option.slot]!.maxHp * 0.8);
    const rescue = isNuzlocke && active.hp > 0 && journey.isLowOnHp(fight) ? healthiest : undefined;
    return { type: 'choose', choice: rescue?.choice ?? computerChoice('normal', view, this.rng) };
  }

  private buyPotions(trainer: Trainer): Action | undefined {
    const prices = journey.pricesFor(trainer.progress);
    const item = POTIONS.find((each) => each in prices);
    if (!item || held(trainer, item) >= journey.ITEMS_IN_A_TRAINER_BATTLE) return undefined;
    const count = [5, 1].find((each) => each * prices[item]! <= held(trainer, 'money'));
    return count ? { type: 'buy', item, count } : undefined;
  }

  private pickLead(trainer: Trainer): Action | undefined {
    if (journey.leagueWins(trainer) > 0) return undefined;
    const [team, cap] = [journey.teamToBeat(trainer), journey.levelCap(trainer.progress)];
    const [best] = partyOf(trainer).sort(
      (a, b) => journey.worthAgainst(team, b, cap) - journey.worthAgainst(team, a, cap),
    );
    return best!.partySlot === 0 ? undefined : { type: 'lead', id: best!.id };
  }
}
