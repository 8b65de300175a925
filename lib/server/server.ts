import { setupLink } from "./accounts/invitations.ts";
import { openApp } from "./app.ts";
import type { Config } from "./config.ts";
import { dispatch } from "./http/dispatch.ts";
import { failure, HttpError } from "./http/errors.ts";
import type { Log } from "./log.ts";

export interface Server {
  handle(request: Request): Promise<Response>;
  /** A new one-time link for the first account; null once that exists. */
  setupLink(origin: string): Promise<string | null>;
  /** Ends the event streams, finishes the requests under way and closes the database. */
  close(): Promise<void>;
}

/** Opens and migrates the database, and gives the API as a function of requests. */
export async function openServer(config: Config, log: Log): Promise<Server> {
  const app = await openApp(config, log);
  const underWay = new Set<Promise<Response>>();
  let closing: Promise<void> | undefined;

  async function close(): Promise<void> {
    await app.hub.close();
    await Promise.allSettled(underWay);
    await app.verdicts.close();
    await app.database[Symbol.asyncDispose]();
  }

  return {
    handle(request): Promise<Response> {
      if (closing) return Promise.resolve(failure(new HttpError(503, "The server is stopping.")));
      const answer = dispatch(app, request).finally(() => underWay.delete(answer));
      underWay.add(answer);
      return answer;
    },
    setupLink: (origin) => setupLink(app.db, config.publicOrigin ?? origin),
    close(): Promise<void> {
      closing ??= close();
      return closing;
    },
  };
}
