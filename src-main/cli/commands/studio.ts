import { openStudio } from '../../studio/open-studio';

export async function studio(file: string | undefined, { browser = false, open = true }): Promise<void> {
  await openStudio({ file, browser, open });
}
