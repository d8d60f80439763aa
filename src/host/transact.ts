import type { Database, Transaction } from '../store/store.ts';
import { Refusal } from './reply.ts';

/** Runs `work` in a transaction, and undoes all of it if it returns a refusal. */
export async function transact<T>(db: Database, work: (tx: Transaction) => Promise<T | Refusal>): Promise<T | Refusal> {
  let refusal: Refusal | undefined;
  try {
    return await db.$transaction(async (tx) => {
      const result = await work(tx);
      if (!(result instanceof Refusal)) return result;
      refusal = result;
      throw new Error('Refused');
    });
  } catch (error) {
    if (refusal) return refusal;
    throw error;
  }
}
