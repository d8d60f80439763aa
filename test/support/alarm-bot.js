// The built bot as a process, with the alarm feature alone. With DIE_BEFORE_COMMIT it is killed inside a job's transaction.
import { serve } from '../../dist/cli/serve.js';
import { loadSettings } from '../../dist/cli/settings.js';
import { limitMemory } from '../../dist/cli/v8-flags.js';
import { alarmFeature } from './alarm-feature.js';

const beforeCommit = () => process.env.DIE_BEFORE_COMMIT && process.kill(process.pid, 'SIGKILL');
const aheadMs = Number(process.env.AHEAD_MS ?? 0);

limitMemory();
await serve(loadSettings(), { features: [alarmFeature({ beforeCommit })], now: () => Date.now() + aheadMs });
