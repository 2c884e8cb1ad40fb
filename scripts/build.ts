import { rm } from 'node:fs/promises';
import { build } from 'esbuild';

await rm('dist', { recursive: true, force: true });

// Each command is an entry of its own, so that starting one loads none of the others.
await build({
  entryPoints: ['src/cli/main.ts', 'src/cli/commands/*.ts'],
  outbase: 'src',
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  packages: 'external',
  charset: 'utf8',
  logLevel: 'error',
});

// The report's viewer, which is copied into each page.
await build({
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
});
