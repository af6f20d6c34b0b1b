/** Runs the bundle of an app as the command `name`. @param {string} app @param {string} name */
export async function launch(app, name) {
  const command = new URL(`../apps/${app}/dist/main.js`, import.meta.url);
  try {
    await import(command.href);
  } catch (error) {
    // Loaded only now, since every command would pay for it.
    if ((await import('node:fs')).existsSync(command)) throw error;
    console.error(`${name} is not built yet. In its checkout, run: npm run setup`);
    process.exitCode = 2;
  }
}
