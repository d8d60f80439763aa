import type { RESTPostAPIChatInputApplicationCommandsJSONBody } from 'discord-api-types/v10';
import type { Database, Transaction } from '../store/store.ts';
import type { Host } from './host.ts';
import type { Game } from './match/game.ts';
import type { EndedMatch } from './match/match.ts';
import type { Form, Reply } from './reply.ts';
import type { AutocompleteRequest, Click, CommandRequest } from './request.ts';

export interface Route<Incoming> {
  /** How it usually answers. Slow work is deferred in this form; a modal can't be deferred. */
  answers: Form | 'modal';
  /** It waits for the member's other interactions to be decided, and their next ones wait for it. */
  alone?: boolean;
  run(request: Incoming, host: Host): Reply | Promise<Reply>;
}

export interface Suggestion {
  name: string;
  value: string;
}

export interface Command {
  definition: { toJSON(): RESTPostAPIChatInputApplicationCommandsJSONBody };
  /** One route, or one for each subcommand by name. */
  routes: Route<CommandRequest> | Map<string, Route<CommandRequest>>;
  autocomplete?(request: AutocompleteRequest, host: Host): Suggestion[] | Promise<Suggestion[]>;
}

/** One screen of `/help`. */
export interface HelpPage {
  /** Part of a custom id, so lower case and stable. */
  id: string;
  title: string;
  /** One line for the front page, naming the command to begin with. */
  summary: string;
  body: string;
}

/** A ranking of the figures that a feature saves with `recordScore`. */
export interface Leaderboard {
  id: string;
  title: string;
  describe(score: number): string;
}

/** A game that a server's admins can switch off. */
export interface GameSwitch {
  id: string;
  label: string;
}

export interface ProfileSection {
  title: string;
  lines: string[];
}

/** Something that members can do, as plain data. */
export interface Feature {
  /** The second part of its custom ids. */
  name: string;
  commands?: Command[];
  /** Its buttons, menus and modals, by the route in their custom id. */
  routes?: Record<string, Route<Click>>;
  games?: Game[];
  switches?: GameSwitch[];
  /**
   * Its routes work whatever the server's settings say, or check them for themselves. Those of any other feature are
   * refused outside the allowed channels, and while its first switch is off.
   */
  alwaysOpen?: boolean;
  help?: HelpPage[];
  leaderboards?: Leaderboard[];
  /** Runs inside the transaction that ends any match, so exactly once. It may set a seat's `remark`. */
  onMatchEnd?(tx: Transaction, match: EndedMatch): Promise<void>;
  profile?(db: Database, userId: string, guildId: string): Promise<ProfileSection | ProfileSection[] | undefined>;
  /** Everything that this feature stores about a user, as JSON. */
  exportUser?(db: Database, userId: string): Promise<unknown>;
  /** Runs after the user's live matches have been ended. */
  eraseUser?(tx: Transaction, userId: string): Promise<void>;
}
