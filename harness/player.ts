import { pickWeighted, type Rng } from '../src/engines/rng.ts';
import { type CustomId, parseCustomId } from '../src/host/custom-id.ts';
import type { Member, Message, Outcome } from '../src/playground/index.ts';

export const GAMES = ['classic', 'gen1', 'safari', 'plants'] as const;
export type GameName = (typeof GAMES)[number];

export interface Step {
  /** Absent for a command. */
  clicked?: CustomId;
  outcome: Outcome;
}

export interface Habits {
  opponent?: Member;
  timeoutMs?: number;
  /** How many clicks in a hundred are doubled, and how many the gateway sends twice. */
  doubledPercent?: number;
}

interface Control {
  id: CustomId;
  text: string;
}

/** How keenly each route is pressed, and no other is. Routes are part of the public surface, so these keep working. */
const APPETITES: Record<string, Record<string, number>> = {
  battle: { play: 100, rematch: 1, accept: 1, panel: 1, 'refresh-panel': 1 },
  safari: { play: 100, pay: 1, sign: 1, gate: 1 },
  plants: {
    play: 100,
    aim: 100,
    'battle-fight': 100,
    'tower-fight': 100,
    bless: 100,
    battle: 30,
    open: 30,
    tower: 10,
    seeds: 10,
    menu: 5,
    'buy-pack': 5,
    redeem: 5,
  },
};
const FRUITLESS_STEPS_BEFORE_A_COMMAND = 4;

const appetiteFor = ({ id }: Control): number => APPETITES[id.feature]?.[id.route] ?? 0;

function controlsOn(message: Message): Control[] {
  return message.buttons.flatMap(({ custom_id: text = '', disabled }) => {
    const id = parseCustomId(text);
    return id && !disabled && appetiteFor({ id, text }) > 0 ? { id, text } : [];
  });
}

/** Plays one game for ever, knowing only what is on the screen: it presses what it can, and types a command when lost. */
export class Player {
  private fruitlessSteps = 0;

  constructor(
    readonly game: GameName,
    readonly member: Member,
    private readonly rng: Rng,
    private readonly habits: Habits = {},
  ) {}

  /** `onClick` hears of a click as it is sent, whatever then becomes of it. */
  async step(onClick?: (clicked: CustomId) => void): Promise<Step> {
    const { member, rng } = this;
    const { timeoutMs, doubledPercent = 0 } = this.habits;
    let controls: Control[] = [];
    const screen = member.channel.messages.findLast(
      (message) => message.isVisibleTo(member.id) && (controls = controlsOn(message)).length > 0,
    );
    if (!screen || this.fruitlessSteps >= FRUITLESS_STEPS_BEFORE_A_COMMAND) {
      this.fruitlessSteps = 0;
      return { outcome: await this.findMyGame() };
    }

    const { id: clicked, text } = pickWeighted(rng, controls, appetiteFor);
    const deliveries = rng.below(100) < doubledPercent ? 2 : 1;
    const clicks = rng.below(100) < doubledPercent ? 2 : 1;
    onClick?.(clicked);
    const [outcome] = (await member.clickMany(screen, text, clicks, { timeoutMs, deliveries })) as [Outcome];
    this.fruitlessSteps = outcome.message && controlsOn(outcome.message).length > 0 ? 0 : this.fruitlessSteps + 1;
    return { clicked, outcome };
  }

  private async findMyGame(): Promise<Outcome> {
    const { game, member } = this;
    const { opponent, timeoutMs } = this.habits;
    if (game === 'plants') return member.command('plants battle', {}, { timeoutMs });
    if (game === 'safari') return member.command('safari start', { name: 'RED' }, { timeoutMs });

    const shown = await member.command('battle show', {}, { timeoutMs });
    return shown.isPrivate
      ? member.command('battle start', { mode: game, ...(opponent && { opponent }) }, { timeoutMs })
      : shown;
  }
}
