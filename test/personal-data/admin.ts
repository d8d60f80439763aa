export const impersonal = ['Season'];

/** On another server, so that they can still play on this one. */
export async function play({ discord }, player) {
  const admin = discord.member('Elm', discord.addServer().channel, { permissions: ['ManageGuild'] });
  await admin.command('admin ban', { member: player });
}
