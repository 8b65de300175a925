import { type Command, Option } from "commander";

interface CommandModule {
  /** Takes the positional arguments, then the options, and gives the exit code. */
  run(...args: never[]): number | Promise<number>;
}

interface Definition {
  /** The name with its arguments: "check <file>". */
  readonly usage: string;
  readonly summary: string;
  readonly details?: string;
  readonly options?: readonly Option[];
  readonly examples: readonly string[];
  /** Loaded only when the command runs, so that `check` starts fast. */
  load(): Promise<CommandModule>;
}

export function define(program: Command, definition: Definition): void {
  const { usage, summary, details, options = [], examples, load } = definition;
  const command = program
    .command(usage)
    .summary(summary)
    .description(details ? `${summary}.\n\n${details}` : `${summary}.`)
    .addHelpText("after", `\nExamples:\n${examples.map((line) => `  slipway ${line}`).join("\n")}`)
    .action(async (...args: unknown[]) => {
      const { run } = await load();
      // Commander passes itself last.
      process.exitCode = await run(...(args.slice(0, -1) as never[]));
    });
  for (const option of options) command.addOption(option);
}

export function formatOption(...others: string[]): Option {
  return new Option("--format <format>", "how to print")
    .choices(["text", ...others])
    .default("text");
}

export function releaseOption(): Option {
  return new Option("--release <release>", "the installer's release, whatever the file says");
}

/** Each use adds to a list. */
export function repeatingOption(flags: string, about: string): Option {
  return new Option(flags, about).argParser((value, earlier: string[] = []) => [...earlier, value]);
}
