// Loaded before the bot, so that SIGUSR2 fires the embedded database's ten-minute timer without the wait.
const VACUUM_EVERY_MS = 10 * 60_000;
const original = globalThis.setInterval;

globalThis.setInterval = (work, everyMs, ...args) => {
  if (everyMs === VACUUM_EVERY_MS) process.on('SIGUSR2', () => work(...args));
  return original(work, everyMs, ...args);
};
