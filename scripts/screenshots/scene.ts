import type { Page } from 'playwright-core';
import type { Bot } from '../../src/cli/bot.ts';
import type { LocalDiscord, Member, Message } from '../../src/playground/index.ts';
import type { Database } from '../../src/store/store.ts';

export interface Shot {
  /** The message to frame. With none, the picture is of the whole page. */
  message?: Message;
  /** Whose screen it is; Ash's unless given. */
  as?: Member;
  /** Runs in the browser first, to open a menu or a modal. */
  prepare?: (page: Page) => Promise<unknown>;
  /** Makes it one of the pictures in docs/images, at this width. */
  docs?: 'desktop' | 'phone';
}

export interface SceneContext {
  discord: LocalDiscord;
  bot: Bot;
  /** For skipping ahead to what takes hours of play. */
  db: Database;
  ash: Member;
  misty: Member;
  /** The bot's clock, which stands still unless a scene moves it. */
  clock: { time: number };
  shoot: (name: string, shot?: Shot) => Promise<void>;
}

/** Plays as the members on an empty database, and calls `shoot` at each screen worth a look. */
export type Scene = (context: SceneContext) => Promise<void>;
