import { transformAsync } from "@babel/core";
import { lingui } from "@lingui/vite-plugin";
import { defineConfig, type Plugin } from "vitest/config";

/** Turns each `t`, `msg` and `<Trans>` into a look-up in the catalog. */
const linguiMacros: Plugin = {
  name: "lingui-macros",
  enforce: "pre",
  transform: {
    filter: { id: /\.tsx?$/, code: /@lingui\/\w+\/macro/ },
    async handler(source, filename) {
      const { code, map } = await transformAsync(source, {
        filename,
        parserOpts: { plugins: ["typescript", "jsx"] },
        plugins: ["@lingui/babel-plugin-lingui-macro"],
        sourceMaps: true,
      });
      return { code, map };
    },
  },
};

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
  plugins: [linguiMacros, lingui({ failOnCompileError: true }), gzipped],
  test: { pool: "threads", isolate: false, setupFiles: "src/locales/testSetup.ts" },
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
