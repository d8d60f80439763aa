import type { Feature } from '../../../host/feature.ts';
import { askToDelete, confirmDelete, keep } from './delete.ts';
import { exportData } from './export.ts';
import { show } from './show.ts';

export { eraseMember } from './delete.ts';
export { eraseServer } from './erase-server.ts';
export { dataAsJson } from './export.ts';
export { finishErasures } from './finish-erasures.ts';

export const profile: Feature = {
  name: 'profile',
  // No setting may stand between a member and their data, so only `show` checks the channel.
  alwaysOpen: true,
  commands: [
    {
      name: 'profile',
      description: 'Records and personal data',
      subcommands: { show, export: exportData, delete: askToDelete },
    },
  ],
  routes: { delete: confirmDelete, keep },
};
