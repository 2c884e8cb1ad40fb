import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { onTestFinished } from 'vitest';
import { CLI } from '../support/cli.ts';

/** The official client, connected to `parcours mcp` until the test ends. */
export async function connectAgent(cwd: string, more: Record<string, string> = {}) {
  const client = new Client({ name: 'test', version: '1' });
  const env = { ...(process.env as Record<string, string>), LC_ALL: 'C.UTF-8', ...more };
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [CLI, 'mcp'], cwd, env, stderr: 'ignore' }),
  );
  onTestFinished(() => client.close());
  async function call(name: string, args: Record<string, unknown> = {}) {
    const { content, isError } = (await client.callTool({ name, arguments: args }, undefined, {
      timeout: 170_000,
    })) as CallToolResult;
    const text = content[0]?.type === 'text' ? content[0].text : '';
    return { ...(isError ? { refused: text } : JSON.parse(text)), pictures: content.length - 1 };
  }
  return { client, call };
}
