const CHECK_EVERY_MS = 500;

/**
 * npm runs a command through a shell, and passes SIGTERM on to that shell alone. Debian's dies of it and leaves its child
 * running, so under npm the loss of our parent counts as that signal. Without this, stopping `npm start` left the bot
 * running in 3 tries of 3. Starting the script with `exec` would also work, but not on Windows.
 */
export function stopWithNpm(): void {
  // Other programs that npm has run hand this variable down, and a script that ends in `&` means to leave us running.
  if (!/(dist\/cli\/main\.js|^tallgrass)\b[^&]*$/.test(process.env.npm_lifecycle_script ?? '')) return;
  const parent = process.ppid;
  const timer = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(timer);
    process.kill(process.pid, 'SIGTERM');
  }, CHECK_EVERY_MS).unref();
}
