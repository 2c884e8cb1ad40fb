// A stand-in for the hosted models: a loopback server that speaks the wire format of each provider.
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export interface ModelRequest {
  path: string;
  headers: IncomingHttpHeaders;
  /** The body, as it was sent. */
  raw: string;
  system: string;
  /** The texts of the user's message, joined. */
  text: string;
  images: Buffer[];
  schema: { properties: Record<string, { enum?: string[] }> };
}

/** Something else than an answer. A script that returns a string sends it as the model's text. */
export class Wire {
  readonly what: 'hang' | 'refusal' | 'cut off' | { status: number; body: unknown; headers?: Record<string, string> };

  constructor(what: Wire['what']) {
    this.what = what;
  }
}

export type Script = (request: ModelRequest) => unknown;

// biome-ignore lint/suspicious/noExplicitAny: the providers' own JSON
type Json = any;

interface Format {
  read(body: Json): { system: string; parts: Json[]; schema: Json };
  write(answer: string, end: 'stop' | 'refusal' | 'cut off', body: Json): Json;
}

const GEMINI: Format = {
  read: ({ systemInstruction, contents, generationConfig }) => ({
    system: systemInstruction.parts[0].text,
    parts: contents[0].parts.map((part: Json) => part.text ?? Buffer.from(part.inlineData.data, 'base64')),
    schema: generationConfig.responseSchema ?? generationConfig.responseJsonSchema,
  }),
  write: (answer, end) => ({
    ...(end === 'refusal'
      ? { promptFeedback: { blockReason: 'PROHIBITED_CONTENT' } }
      : {
          candidates: [
            {
              content: { role: 'model', parts: [{ text: answer }] },
              finishReason: end === 'stop' ? 'STOP' : 'MAX_TOKENS',
            },
          ],
        }),
    usageMetadata: { promptTokenCount: 1000, candidatesTokenCount: 100, totalTokenCount: 1100 },
  }),
};

const MESSAGES: Format = {
  read: ({ system, messages, tools, output_config }) => ({
    system: system[0].text,
    parts: messages[0].content.map((part: Json) => part.text ?? Buffer.from(part.source.data, 'base64')),
    schema: tools?.[0].input_schema ?? output_config.format.schema,
  }),
  write(answer, end, { tools, model }) {
    const usesTool = tools && end === 'stop' && answer.startsWith('{');
    const block = usesTool
      ? { type: 'tool_use', id: 'toolu_1', name: tools[0].name, input: JSON.parse(answer) }
      : { type: 'text', text: answer };
    return {
      type: 'message',
      id: 'msg_1',
      role: 'assistant',
      model,
      content: end === 'refusal' ? [] : [block],
      stop_reason: usesTool ? 'tool_use' : { stop: 'end_turn', refusal: 'refusal', 'cut off': 'max_tokens' }[end],
      usage: { input_tokens: 1000, output_tokens: 100 },
    };
  },
};

/** OpenAI's, which Mistral and local servers follow. */
const CHAT: Format = {
  read: ({ messages: [system, user], response_format }) => ({
    system: system.content,
    parts: [user.content].flat().map((part: Json) => {
      const url = part.image_url?.url ?? part.image_url;
      return url ? Buffer.from(url.split(',')[1], 'base64') : (part.text ?? part);
    }),
    schema: response_format.json_schema.schema,
  }),
  write: (answer, end, { model }) => ({
    id: 'chatcmpl-1',
    object: 'chat.completion',
    created: 1,
    model,
    choices: [
      {
        index: 0,
        message: {
          role: 'assistant',
          ...(end === 'refusal' ? { content: null, refusal: 'I cannot help with that.' } : { content: answer }),
        },
        finish_reason: end === 'cut off' ? 'length' : 'stop',
      },
    ],
    usage: { prompt_tokens: 1000, completion_tokens: 100, total_tokens: 1100 },
  }),
};

/** Every answer counts 1,000 tokens in and 100 out. The server stops when the test ends. */
export async function startModelServer(script: Script) {
  const requests: ModelRequest[] = [];
  const server = createServer(async (incoming, response) => {
    const raw = await text(incoming);
    const body = JSON.parse(raw);
    const { url: path = '', headers } = incoming;
    const format = path.endsWith(':generateContent') ? GEMINI : path.endsWith('/messages') ? MESSAGES : CHAT;
    const { system, parts, schema } = format.read(body);
    const texts = parts.filter((part) => typeof part === 'string');
    const request = {
      path,
      headers,
      raw,
      system,
      text: texts.join('\n'),
      images: parts.filter(Buffer.isBuffer),
      schema,
    };
    requests.push(request);

    const answer = await script(request);
    const what = answer instanceof Wire ? answer.what : 'stop';
    if (what === 'hang') return;
    const said =
      what === 'cut off' ? '{"reasoning": "The' : typeof answer === 'string' ? answer : JSON.stringify(answer);
    const reply = typeof what === 'string' ? { status: 200, body: format.write(said, what, body) } : what;
    response.writeHead(reply.status, { 'content-type': 'application/json', ...reply.headers });
    response.end(typeof reply.body === 'string' ? reply.body : JSON.stringify(reply.body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  return { url, requests, args: ['--model', 'openai-compatible:scripted', '--model-url', url] };
}
