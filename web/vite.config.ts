import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../src/serai/server/static",
    emptyOutDir: true,
    // The Content-Security-Policy allows files from the server alone, so nothing may become a data: URL.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
});
