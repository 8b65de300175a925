import { isList, isMapping, toMapping, type Value } from "./value.ts";

export const MASK = "********";

const SECRET_NAME =
  /pass(?:word|wd|phrase)|(?:^|_)(?:pass|pwd?)$|secret|token$|credentials$|(?:access|account|admin|api|user|shared|private|aws|encryption|certificate)_?key|key_contents$|^vault_|^rhsub_ak$|activation_?key|encryption_config$|management_template_parameters$/i;
const HARMLESS_NAME =
  /manage_htpasswd$|_(?:file|path|dir|enabled)$|secret_?name$|image_pull_secret$|secrets?_encryption$/i;
/** `user:password@` in a URL, or at the start of a proxy's address. */
const CREDENTIALS = /((?:^|:\/\/)[^\s:/@]*:)(?!\/\/)[^\s/]+(?=@)/g;
/** A private key, or a password among the options or lines of a longer text. */
const SECRET_TEXT =
  /PRIVATE KEY-----|(?:pass(?:word|wd)|secret|token|(?:access|secret|account|join)[_-]?key)['"]?(?:=|: )[ '"]*[^\s'"{]|--[\w-]{0,20}(?:token|secret|secret-key|access-key)\s+['"]?[^\s'"{-]/i;

export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name) && !HARMLESS_NAME.test(name);
}

export function isVaulted(value: Value): boolean {
  return isMapping(value) && "__ansible_vault" in value;
}

/** Whether a key at any depth, or the text itself, marks a secret. */
export function containsSecret(value: Value, isSecretKey = isSecretName): boolean {
  if (typeof value === "string") return maskText(value) !== value;
  if (isList(value)) return value.some((item) => containsSecret(item, isSecretKey));
  if (!isMapping(value)) return false;
  const marks = (key: string): boolean =>
    isSecretKey(key) || containsSecret(value[key] ?? null, isSecretKey);
  return isVaulted(value) || Object.keys(value).some(marks);
}

/** The value with each secret part replaced by MASK. */
export function maskSecrets(name: string, value: Value): Value {
  if (isSecretName(name) || isVaulted(value)) return MASK;
  if (typeof value === "string") return maskText(value);
  if (isList(value)) return value.map((item) => maskSecrets(name, item));
  if (!isMapping(value)) return value;
  return toMapping(Object.entries(value).map(([key, item]) => [key, maskSecrets(key, item)]));
}

function maskText(text: string): string {
  if (!/[:=]|--/.test(text)) return text;
  if (SECRET_TEXT.test(text)) return MASK;
  return text.includes("@") ? text.replace(CREDENTIALS, `$1${MASK}`) : text;
}
