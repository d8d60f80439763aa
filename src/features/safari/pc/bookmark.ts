import { oneOf, safariId } from '../controls.ts';
import type { PcOrder } from './storage.ts';

/** A place in the PC's list. Every custom id of the PC carries one, so that Back returns there. */
export interface Bookmark {
  order: PcOrder;
  page: string | number;
}

export const ORDER_NAMES: Record<PcOrder, string> = {
  newest: 'Newest first',
  name: 'By name',
  species: 'By Pokédex number',
  level: 'Highest level first',
  dvs: 'Best DVs first',
};

export const PC_ORDERS = Object.keys(ORDER_NAMES) as PcOrder[];

export function firstPage(order?: string): Bookmark {
  return { order: oneOf(PC_ORDERS, order) ?? 'newest', page: 0 };
}

export function pcId(route: string, { order, page }: Bookmark, catchId?: string): string {
  return safariId(route, { subject: catchId, argument: `${order}.${page}` });
}

export function readBookmark(argument: string): Bookmark {
  const [, order, page = 0] = /^([a-z]+)\.(\d{1,4})/.exec(argument) ?? [];
  return { ...firstPage(order), page };
}
