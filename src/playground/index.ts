export { ImpossibleAction } from './client/input.ts';
export type { Member } from './client/member.ts';
export type { Modal } from './client/modal.ts';
export type { Outcome } from './client/outcome.ts';
export { LocalDiscord, type LocalDiscordOptions } from './local-discord.ts';
export type { Channel } from './world/channel.ts';
export type { Message } from './world/message.ts';
export type { Server } from './world/server.ts';
export { openPlayground, type Playground } from './playground.ts';
