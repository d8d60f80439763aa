// The built bot's memory and start-up, as a process of its own against the local Discord. It reads /proc, so it needs Linux.
// With TEST_DATABASE_URL it measures a Postgres server too, in a database that it makes and drops.
import { measureEmbedded } from './footprint/embedded.ts';
import { measureServer } from './footprint/server.ts';

const { TEST_DATABASE_URL: serverUrl } = process.env;
const only = process.argv[2];

console.log(`Node ${process.versions.node}`);
if (serverUrl && only !== 'embedded') await measureServer(serverUrl);
if (only !== 'server') await measureEmbedded();
