import { getRandomValues } from 'node:crypto';
import { Rng, type RngState } from '../engines/rng.ts';

export function secretRng(): Rng {
  return new Rng([...getRandomValues(new Int32Array(4))] as RngState);
}
