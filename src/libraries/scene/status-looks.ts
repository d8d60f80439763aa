import type { Status } from '../../engines/gen1/index.ts';

export const STATUS_LOOKS: Record<Status, { label: string; colour: string; words: string }> = {
  sleep: { label: 'SLP', colour: '#667089', words: 'asleep' },
  freeze: { label: 'FRZ', colour: '#1f8fbf', words: 'frozen' },
  paralysis: { label: 'PAR', colour: '#b58500', words: 'paralysed' },
  burn: { label: 'BRN', colour: '#e0541e', words: 'burned' },
  poison: { label: 'PSN', colour: '#a33ea1', words: 'poisoned' },
  toxic: { label: 'TOX', colour: '#722a8c', words: 'badly poisoned' },
};
