import type { Action, Fight, FightAction, Trainer } from '../../src/engines/journey/index.ts';
import type { Member } from '../../src/playground/index.ts';
import type { Database } from '../../src/store/store.ts';
import { handOver } from '../games/journey.ts';
import { ButtonHands } from './button-hands.ts';
import type { EngineHands, Hands } from './play-through.ts';

/**
 * Presses the buttons for the first try at each gym, and travels between gyms on the engine, which is far quicker.
 * The engine plays those tries too, to carry the journey on, and must come to the same end.
 */
export class GymHands implements Hands {
  private buttons?: ButtonHands;

  constructor(
    private readonly engine: EngineHands,
    private readonly db: Database,
    private readonly newMember: () => Member,
  ) {}

  get clicks(): number {
    return this.engine.clicks;
  }

  get fight(): Fight {
    return this.buttons?.fight ?? this.engine.fight;
  }

  trainer(): Trainer {
    return this.engine.trainer();
  }

  async perform(action: Action): Promise<void> {
    this.buttons = undefined;
    if (action.type === 'leader' && this.trainer().progress.losses === 0) {
      const member = this.newMember();
      await handOver(this.db, member, this.trainer());
      this.buttons = await new ButtonHands(this.db, member).open();
      await this.buttons.perform(action);
    }
    this.engine.perform(action);
  }

  async play(action: FightAction): Promise<void> {
    await this.buttons?.play(action);
    this.engine.play(action);
    if (this.fight.outcome !== this.engine.fight.outcome)
      throw new Error('A battle went one way through the buttons, and another on the engine.');
  }
}
