import { defineConfig, type Plugin } from "vite";

/** The server compresses nothing itself, but sends a file's `.gz` if there is one beside it. */
const gzipped: Plugin = {
  name: "gzipped",
  generateBundle: {
    order: "post",
    async handler(_, bundle) {
      for (const [name, file] of Object.entries(bundle)) {
        const text = file.type === "chunk" ? file.code : file.source;
        if (!/\.(js|css)$/.test(name) || typeof text !== "string") continue;
        const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"));
        const source = new Uint8Array(await new Response(packed).arrayBuffer());
        this.emitFile({ type: "asset", fileName: `${name}.gz`, source });
      }
    },
  },
};

export default defineConfig({
  base: "/static/app/",
  logLevel: "warn",
  plugins: [gzipped],
  build: {
    outDir: "../deploy/static/app",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    license: { fileName: "licenses.txt" },
    rollupOptions: {
      onwarn(warning, warn) {
        // Libraries say "use client" for server rendering, which we do not do.
        if (warning.code !== "MODULE_LEVEL_DIRECTIVE") warn(warning);
      },
    },
  },
});
