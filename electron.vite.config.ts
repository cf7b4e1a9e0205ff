import { defineConfig } from 'electron-vite';

export default defineConfig({
  main: {
    // jsonc-parser's default entry is UMD, whose requires a bundler cannot follow.
    ssr: { resolve: { mainFields: ['module', 'main'] } },
    build: {
      // The command line runs under the owner's own Node, which may be older than Electron's.
      target: 'node20.19',
      rolldownOptions: { input: { cli: 'src-main/cli/main.ts' } },
    },
  },
});
