import { z } from 'zod';
import { configSchema } from '../src/config/schema.ts';

// Prints the JSON Schema of parcours.yaml. Draft 7 is the one that every editor reads.
const schema = z.toJSONSchema(configSchema, { io: 'input', target: 'draft-7' });
console.log(JSON.stringify({ title: 'parcours.yaml', ...schema }, null, 2));
