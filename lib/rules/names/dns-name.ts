const DNS_NAME = /^[a-z0-9](?:[-a-z0-9]*[a-z0-9])?(?:\.[a-z0-9](?:[-a-z0-9]*[a-z0-9])?)*$/;

/** What Kubernetes calls an RFC 1123 subdomain: lower-case letters, digits, `-` and `.`. */
export function isDnsName(text: string): boolean {
  return text.length <= 253 && DNS_NAME.test(text);
}

/** The nearest valid name, or an empty text where nothing of it is left. */
export function toDnsName(text: string): string {
  return text
    .toLowerCase()
    .split(".")
    .map((label) => label.match(/[a-z0-9]+/g)?.join("-") ?? "")
    .filter((label) => label !== "")
    .join(".");
}

/** Whether a part between dots is longer than the 63 characters that DNS allows. */
export function hasOverlongLabel(name: string): boolean {
  return name.length > 63 && /[^.]{64}/.test(name);
}
