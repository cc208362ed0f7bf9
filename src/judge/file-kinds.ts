// What a file is, by its name alone: an import, a link or a setting can bring an agent a file of any kind.
import { globMatcher } from "../text/glob.js";

function named(...globs: string[]): (path: string) => boolean {
  const matches = globMatcher(globs, "rooted");
  return (path) => matches(path.toLowerCase());
}

/** Never sent, whatever masking would make of them. */
export const holdsCredentials = named(
  "**/{.env*,*.env,*.env.*,.dev.vars*}",
  "**/.{npmrc,yarnrc.yml,netrc,pypirc,pgpass,htpasswd,git-credentials,dockercfg}",
  "**/{id_rsa,id_dsa,id_ecdsa,id_ed25519,kubeconfig}*",
  "**/{,.}{secret,secrets,credentials}",
  "**/*{secret,credential,service-account,service_account,serviceaccount}*.{json,yml,yaml,toml,ini,txt,xml,properties,conf,cfg,enc}",
  "**/*.{pem,key,p8,p12,pfx,ppk,jks,keystore,asc,gpg,kdbx}",
  "**/*.{tfvars,tfstate}{,.*}",
  "**/.{ssh,aws,gnupg,kube}/**",
);

export const isProse = named("**/*.{md,mdc,mdx,markdown}", "**/.*{rules,hints}", "**/{.clinerules,.*/rules*}/**/*.txt");

export const isDiary = named("**/memory.md");

/** Guidance in an agent's folder, or in a folder such as claude/rules that people link into their home. */
export const isGuide = named(
  ".{agent,agents,ai,claude,codex,cursor,gemini}/{docs,guides,reference,references,context,rules,workflows,prompts}/**/*.{md,mdc}",
  "{,dot_,dot-}{claude,codex,cursor,gemini}/{rules,commands,agents}/**/*.{md,mdc}",
);

/** Generated files, data and documents, whose changes prove nothing about what the code does. */
export const provesNothing = named(
  "**/*{.,-}lock{,.json,.yaml,b,file}",
  "**/*.{sum,snap,map,min.*,csv,jsonl,po,rst,adoc}",
  "**/*.{svg,png,jpg,jpeg,gif,webp,ico,pdf,woff,woff2,ttf,zip,gz,jar,wasm,mp3,mp4}",
);

export function isTest(path: string): boolean {
  return /(^|[/._-])(tests?|specs?|__tests__|fixtures?|testdata|e2e)([/._-]|$)|[a-z]Tests?[./]/.test(path);
}
