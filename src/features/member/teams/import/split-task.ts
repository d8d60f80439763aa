import { splitTeams } from '../../../../engines/paste/index.ts';
import { defineTask } from '../../../../host/workers/task.ts';

export const splitTask = defineTask({ file: import.meta.url, name: 'split-teams', lane: 'batch', run: splitTeams });
