// Where the project and its program are, and how to run a program to its end.
import { spawn } from 'node:child_process';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { PATIENCE_MS } from './until.js';

export const root = fileURLToPath(new URL('../../..', import.meta.url));
export const program = path.resolve(root, process.env.BASTIDE_PROGRAM ?? 'build/bastide');

const SANITIZER_REPORT = /^.*(==\d+==ERROR: \w+Sanitizer|: runtime error: )[^]*/m;

/** Throws if a program's output holds a sanitizer's report. */
export function assertNoSanitizerReport(output) {
  const report = SANITIZER_REPORT.exec(output);
  if (report) throw new Error(`A sanitizer reported:\n${report[0].slice(0, 8000)}`);
}

/** This process's environment without the user's own settings, and with those given. */
export function environment(settings = {}) {
  const kept = Object.entries(process.env).filter(
    ([name]) => !/^(BASTIDE_|DATABASE_URL$|PG[A-Z]|NODE_TEST_CONTEXT$)/.test(name),
  );
  return { ...Object.fromEntries(kept), UBSAN_OPTIONS: 'print_stacktrace=1', ...settings };
}

/** Runs a command. Resolves to `{status, stdout, stderr}`, whatever the status. It is ended after `timeout` ms, or with 0 never. */
export function run(command, args, { env, input = '', cwd = root, timeout = PATIENCE_MS } = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(command, args, { cwd, env: environment(env), timeout });
    const result = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) {
      child[name].setEncoding('utf8').on('data', (text) => (result[name] += text));
    }
    child.on('error', reject);
    child.on('close', (status, signal) => resolve({ ...result, status: status ?? signal }));
    child.stdin.on('error', () => {}).end(input); // it need not read its input
  });
}

/** Runs a command that must succeed. Resolves to its output, trimmed. */
export async function output(command, args, options) {
  const { status, stdout, stderr } = await run(command, args, options);
  if (status !== 0) throw new Error(`${command} ${args.join(' ')}: status ${status}\n${stderr}`);
  return stdout.trim();
}

/** Runs `bastide ARGS…` as run() does. */
export async function bastide(args, options) {
  const result = await run(program, args, options);
  assertNoSanitizerReport(result.stderr);
  return result;
}
