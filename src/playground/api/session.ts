import { randomUUID } from 'node:crypto';
import { GatewayOpcodes } from 'discord-api-types/v10';
import type { WebSocket } from 'ws';
import { shardOf } from '../world/server.ts';

const REPLAYABLE_EVENTS = 1000;

/** One login to the gateway. It outlives its socket, and keeps recent events so that a client can resume. */
export class Session {
  readonly id = randomUUID();
  private sequence = 0;
  private readonly recent: string[] = [];

  constructor(
    public socket: WebSocket | undefined,
    readonly shard: readonly [id: number, count: number],
    readonly intents: number,
  ) {}

  owns(serverId: string): boolean {
    return shardOf(serverId, this.shard[1]) === this.shard[0];
  }

  dispatch(name: string, data: object): void {
    const frame = JSON.stringify({ op: GatewayOpcodes.Dispatch, s: ++this.sequence, t: name, d: data });
    if (this.recent.push(frame) > REPLAYABLE_EVENTS) this.recent.shift();
    this.socket?.send(frame);
  }

  /** Replays what the client missed, or returns false if that can't be done. */
  resume(socket: WebSocket, lastSeen: number): boolean {
    const missed = this.sequence - lastSeen;
    if (missed < 0 || missed > this.recent.length) return false;
    this.socket?.terminate();
    this.socket = socket;
    for (const frame of this.recent.slice(this.recent.length - missed)) socket.send(frame);
    this.dispatch('RESUMED', {});
    return true;
  }
}
