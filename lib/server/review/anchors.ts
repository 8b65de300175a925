import { remember } from "../../inventory/collections.ts";
import { linesOf } from "../../inventory/lines.ts";
import type { Inventory } from "../../inventory/model.ts";
import type { Snapshot } from "../../plan/sync/change.ts";
import type { Anchor } from "../../plan/team/requests.ts";
import type { App } from "../app.ts";
import type { Spot, Stored } from "../db/stored.ts";
import { found } from "../http/errors.ts";
import type { PlanRow } from "../plans/access.ts";
import { type Analysis, analyse, type Text } from "../plans/analysis.ts";
import { readEntries } from "../plans/history.ts";
import { advance, lineOf, spotAt, startTrail, type Trail } from "./spots.ts";

type Pin = Stored["anchor"];

/** Checks an anchor against the text in which it was chosen, and notes what will find it again. */
export async function pin(anchor: Anchor, text: Text, seesSecrets: boolean): Promise<Pin> {
  if (anchor.kind === "plan") return { anchor, origin: anchor, spot: null };
  if (anchor.kind === "line") {
    return {
      anchor,
      origin: anchor,
      spot: found(spotAt(text.files, anchor.file, anchor.line), "line"),
    };
  }
  const { real, view } = await analyse(text);
  if (anchor.kind === "host") {
    const isMeant = (name: string): boolean =>
      (seesSecrets ? name : view.hostName(name)) === anchor.host;
    const host = found([...real.inventory.hosts.keys()].find(isMeant), "host");
    return {
      anchor: { ...anchor, host },
      origin: { ...anchor, host: found(view.hostName(host), "host") },
      spot: ownLine(real.inventory, host),
    };
  }
  const ids = [...view.ids].find(([id, shown]) => (seesSecrets ? id : shown) === anchor.finding);
  const [finding, shown] = found(ids, "finding");
  return { anchor: { ...anchor, finding }, origin: { ...anchor, finding: shown }, spot: null };
}

/** The line that names this host and no other. */
function ownLine(inventory: Inventory, name: string): Spot | null {
  const host = inventory.hosts.get(name);
  const listing = host && inventory.listingsOf(host).find(({ pattern }) => pattern === name);
  return (listing && spotAt(inventory.files, listing.location.file, listing.location.line)) ?? null;
}

interface Follower {
  readonly version: number;
  readonly trail: Trail | null;
  anchor: Anchor;
}

/** Where each pin is in the target's text; null for one that is gone, or not there yet. */
export async function follow(
  app: App,
  plan: PlanRow,
  pins: readonly (Pin & { readonly version: number })[],
  target: Snapshot & Text,
  seesSecrets: boolean,
): Promise<(Anchor | null)[]> {
  const followers = pins.map(({ anchor, spot, version }): Follower => {
    // Changes lead only forwards, so in an older text a line is sought by its content alone.
    const trail = spot && { ...startTrail(spot), ...(version > target.version && { to: 0 }) };
    return { version, anchor, trail };
  });
  const oldest = pins.reduce((least, { version }) => Math.min(least, version), target.version);
  for (const { version, delta, renames = [] } of await readEntries(
    app.db,
    plan.id,
    oldest,
    target.version,
  )) {
    const begun = followers.filter((follower) => follower.version < version);
    advance(
      begun.flatMap(({ trail }) => trail ?? []),
      delta,
    );
    for (const [from, to] of renames) {
      for (const follower of begun) follower.anchor = renamed(follower.anchor, from, to);
    }
  }

  const lines = new Map<string, RegExpExecArray[]>();
  const lineAt = (trail: Trail | null): number | null => {
    if (!trail) return null;
    const { file } = trail.spot;
    return lineOf(
      trail,
      remember(lines, file, () => linesOf(target.files.texts.get(file) ?? "")),
    );
  };
  const successor = async ({ trail, version }: Follower): Promise<string | undefined> => {
    const line = lineAt(trail);
    const { listings } = (await analyse(target)).real.inventory;
    const name = listings.find(
      ({ location: at }) => at.line === line && at.file === trail?.spot.file,
    )?.pattern;
    if (name === undefined) return undefined;
    // A host that was there all along has only moved onto this line.
    const files = await app.texts.at(app.db, plan, version);
    const before = (await analyse({ files, deployed: null })).real.inventory;
    return before.hosts.has(name) ? undefined : name;
  };

  async function place(follower: Follower): Promise<Anchor | null> {
    const { anchor, trail } = follower;
    if (anchor.kind === "plan") return anchor;
    if (anchor.kind === "line") {
      const line = lineAt(trail);
      return line === null ? null : { ...anchor, line };
    }
    const analysis = await analyse(target);
    if (anchor.kind === "finding") {
      const finding = idFor(analysis, anchor.finding, seesSecrets);
      return finding === undefined ? null : { ...anchor, finding };
    }
    // A host that was renamed by typing, or in Git, is the newcomer on its line.
    const { hosts } = analysis.real.inventory;
    const host = hosts.has(anchor.host) ? anchor.host : await successor(follower);
    if (host === undefined || !hosts.has(host)) return null;
    const shown = seesSecrets ? host : analysis.view.hostName(host);
    return shown === undefined ? null : { ...anchor, host: shown };
  }

  const places: (Anchor | null)[] = [];
  for (const follower of followers) places.push(await place(follower));
  return places;
}

function renamed(anchor: Anchor, from: string, to: string): Anchor {
  if (anchor.kind === "host" && anchor.host === from) return { ...anchor, host: to };
  if (anchor.kind !== "finding") return anchor;
  // A finding's id can name the host that it is about.
  const finding = anchor.finding.replace(/(?<=[:, ])[\w.-]+/g, (word) =>
    word === from ? to : word,
  );
  return { ...anchor, finding };
}

/** The id by which the caller knows a finding, while the text has it. */
function idFor(analysis: Analysis, id: string, seesSecrets: boolean): string | undefined {
  if (!seesSecrets) return analysis.view.ids.get(id);
  const { findings, waived } = analysis.report;
  return [...findings, ...waived].find((finding) => finding.id === id)?.id;
}
