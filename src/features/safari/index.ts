export { type Catch, findCatch, type PcOrder, type PcPage, readPcPage } from './pc/storage.ts';
