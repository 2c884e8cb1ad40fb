// Builds dist/. With --types, also the declarations of the API, which the everyday build goes without.
import { readFileSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { writeDeclarations } from './declarations.ts';
import { noticesFor } from './notices.ts';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

// Loading modules is most of a short command's time, so the small libraries that it starts with are bundled. They are
// development dependencies, but for zod, which other dependencies need too.
const external = Object.keys(dependencies).filter((name) => name !== 'zod');

await rm('dist', { recursive: true, force: true });

const builds = await Promise.all([
  // Each command is an entry of its own, so that starting one loads none of the others.
  build({
    entryPoints: ['src/index.ts', 'src/cli/main.ts', 'src/cli/commands/*.ts'],
    outbase: 'src',
    outdir: 'dist',
    chunkNames: 'chunks/[name]-[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    external,
    // Bundled CommonJS still requires Node's own modules.
    banner: { js: "import { createRequire as __req } from 'node:module'; const require = __req(import.meta.url);" },
    charset: 'utf8',
    logLevel: 'error',
    metafile: true,
  }),
  // The report's viewer, which is copied into each page.
  build({
    entryPoints: ['src/report/viewer/viewer.tsx', 'src/report/viewer/viewer.css'],
    outdir: 'dist/viewer',
    bundle: true,
    minify: true,
    target: 'es2023',
    jsx: 'automatic',
    jsxImportSource: 'preact',
    define: { 'process.env': '{}' },
    charset: 'utf8',
    logLevel: 'error',
    metafile: true,
  }),
]);

await writeFile(
  'dist/THIRD-PARTY-NOTICES.txt',
  noticesFor(builds.flatMap(({ metafile }) => Object.keys(metafile.inputs))),
);
if (process.argv.includes('--types')) writeDeclarations('dist/types');
