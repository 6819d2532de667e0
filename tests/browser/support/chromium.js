// Debian's Chromium, able to reach nothing but loopback. The headless shell is the lighter build.
import { execFileSync } from 'node:child_process';
import { chromium } from 'playwright-core';

export const launchChromium = () =>
  chromium.launch({
    executablePath:
      process.env.CHROMIUM ??
      execFileSync('sh', ['-c', 'command -v chromium-headless-shell || command -v chromium'])
        .toString()
        .trim(),
    args: [
      '--disable-background-networking',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      '--no-proxy-server',
      '--disable-gpu',
    ],
  });
