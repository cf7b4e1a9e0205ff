export async function studio(file: string | undefined, { browser = false, open = true }): Promise<void> {
  // Loaded late, as no other command needs the studio's hosts.
  const { openStudio } = await import('./open-studio');
  await openStudio({ file, browser, open });
}
