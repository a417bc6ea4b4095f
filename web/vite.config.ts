import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../src/serai/server/static",
    // The oldest browsers that work. `index.html` and docs/playing.md name them too.
    target: ["chrome111", "edge111", "safari16.4", "ios16.4", "firefox125"],
    emptyOutDir: true,
    // The Content-Security-Policy allows files from the server alone, so nothing may become a data: URL.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
});
