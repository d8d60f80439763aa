import { pickWeighted, type Rng } from '../src/engines/rng.ts';
import { type CustomId, parseCustomId } from '../src/host/custom-id.ts';
import type { Member, Message, Outcome } from '../src/playground/index.ts';
import { SECOND_TAP, spendsTurn } from './double-taps.ts';
import type { Driver } from './drivers.ts';

export interface Step {
  /** Absent for a command. */
  clicked?: CustomId;
  outcome: Outcome;
  /** The answer to a second tap on the redrawn screen, if there was one. */
  secondTap?: Outcome;
}

export interface PlayerOptions {
  opponent?: Member;
  timeoutMs?: number;
  /** How many clicks in a hundred are doubled, how many get a second tap once the screen is redrawn, and how many the gateway sends twice. */
  doubledPercent?: number;
}

interface Button {
  id: CustomId;
  customId: string;
  weight: number;
  /** The option to pick, if it is a select menu. */
  value?: string;
}

/** After this many answers in a row with nothing to press, the player runs the game's command again. */
const MOST_DEAD_ENDS = 4;

/** Plays one game at random, knowing only what is on the screen. */
export class Player {
  private deadEnds = 0;

  constructor(
    readonly driver: Driver,
    readonly member: Member,
    private readonly rng: Rng,
    private readonly options: PlayerOptions = {},
  ) {}

  /** Presses a button, or runs a command if there is none. A form is sent as it opens. `onClick` is told first, with a menu's choice as the argument. */
  async step(onClick?: (clicked: CustomId) => void): Promise<Step> {
    const { driver, member, rng } = this;
    const { opponent, timeoutMs, doubledPercent = 0 } = this.options;
    let buttons: Button[] = [];
    const screen = member.channel.messages.findLast(
      (message) => message.isVisibleTo(member.id) && (buttons = this.buttonsOn(message)).length > 0,
    );
    if (!screen || this.deadEnds >= MOST_DEAD_ENDS) {
      this.deadEnds = 0;
      return { outcome: await driver.resume(member, { opponent, timeoutMs }) };
    }

    const { id: clicked, customId, value } = pickWeighted(rng, buttons, ({ weight }) => weight);
    const deliveries = rng.below(100) < doubledPercent ? 2 : 1;
    const clicks = rng.below(100) < doubledPercent ? 2 : 1;
    onClick?.({ ...clicked, argument: value ?? clicked.argument });
    const press = (): Promise<Outcome> =>
      value === undefined
        ? member.click(screen, customId, { timeoutMs, deliveries })
        : member.select(screen, value, { menu: customId, timeoutMs, deliveries });
    const [outcome] = (await Promise.all(Array.from({ length: clicks }, press))) as [Outcome];
    if (outcome.modal) {
      const entries = Object.fromEntries(outcome.modal.fields.map(({ label }) => [label, `Name ${rng.below(3)}`]));
      return { outcome: await member.submit(outcome.modal, entries, { timeoutMs, deliveries }) };
    }
    this.deadEnds = outcome.message && this.buttonsOn(outcome.message).length > 0 ? 0 : this.deadEnds + 1;
    const tapsAgain =
      clicks === 1 && outcome.kind === 'update' && doubledPercent > 0 && rng.below(100) < doubledPercent;
    return { clicked, outcome, secondTap: tapsAgain ? await this.tapAgain(screen) : undefined };
  }

  /** Makes the next steps press the latest screen, whatever came before it. */
  forgetDeadEnds(): void {
    this.deadEnds = 0;
  }

  /** Taps the first of the turn's own choices, if the screen has one. */
  private tapAgain(screen: Message): Promise<Outcome> | undefined {
    const choice = this.buttonsOn(screen).find(({ customId, value }) => value === undefined && spendsTurn(customId));
    if (!choice || screen.isDeleted) return undefined;
    return this.member.click(screen, choice.customId, { ...SECOND_TAP, timeoutMs: this.options.timeoutMs });
  }

  private buttonsOn(message: Message): Button[] {
    const { feature, routes, menus = [] } = this.driver;
    const selects = message.selects.filter(({ custom_id: id }) => menus.includes(parseCustomId(id)?.route ?? ''));
    return [...message.buttons, ...selects].flatMap((control) => {
      const { custom_id: customId = '', disabled } = control;
      const value = 'options' in control ? control.options?.[0]?.value : undefined;
      const id = parseCustomId(customId);
      if (disabled || id?.feature !== feature) return [];
      const weight = routes[id.route];
      return weight ? { id, customId, weight, value } : [];
    });
  }
}
