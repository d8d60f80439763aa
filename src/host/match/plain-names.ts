import { DeliveryError } from '../delivery.ts';
import type { Match } from './match.ts';

/** If AutoMod objects to something that a member typed, the match goes out with plain names. */
export async function sendDespiteAutoMod<T>(match: Match, send: (shown: Match) => Promise<T>): Promise<T> {
  try {
    return await send(match);
  } catch (error) {
    if (!(error instanceof DeliveryError) || error.failure !== 'blocked') throw error;
    const seats = match.seats.map((seat, index) => ({ ...seat, name: `Trainer ${index + 1}`, team: undefined }));
    return send({ ...match, seats });
  }
}
