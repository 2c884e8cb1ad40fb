export type PermissionMode = 'ask' | 'grant' | 'deny';

export interface Step {
  /** Trimmed, with each run of ASCII white space collapsed, as Google's engine reads it. */
  text: string;
  /** Where the text starts, from 1. */
  line: number;
  timeoutMs?: number;
}

export interface Journey {
  /** The path as it is shown to the user. */
  file: string;
  /** The `name` attribute, else the file's name. */
  name: string;
  description?: string;
  tags: string[];
  /** Ids of the acceptance criteria that it covers. */
  criteria: string[];
  /** Journeys to run first, as paths relative to this file. */
  setup: string[];
  permissions?: PermissionMode;
  /** The deadline of each step that sets none. */
  timeoutMs?: number;
  steps: Step[];
}
