// Plain JavaScript on Node's own modules: these scripts run before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Debian keeps servers out of an ordinary user's PATH. */
const SEARCH_PATH = [process.env.PATH, "/usr/sbin", "/usr/local/sbin"].join(delimiter);

/** @type {(name: string) => string | undefined} */
export function findProgram(name) {
  return SEARCH_PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

/**
 * Undefined leaves Playwright to its own browser.
 * @type {() => string | undefined}
 */
export function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  return process.env.SLIPWAY_CHROMIUM ?? names.map(findProgram).find(Boolean);
}

/** @type {(command: string, args: string[]) => boolean} */
export function attempt(command, args) {
  const env = { ...process.env, PATH: SEARCH_PATH, NEXT_TELEMETRY_DISABLED: "1" };
  // Windows starts npm and npx only through a shell.
  const shell = process.platform === "win32";
  return spawnSync(command, args, { stdio: "inherit", env, shell }).status === 0;
}

/** @type {(command: string, args: string[]) => void} */
export function mustRun(command, args) {
  if (!attempt(command, args)) process.exit(1);
}
