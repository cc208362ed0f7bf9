import type { Topic } from "./topic.js";
import { ARCHITECTURE } from "./topics/architecture.js";
import { COLLABORATION } from "./topics/collaboration.js";
import { CONSTRUCTS } from "./topics/constructs.js";
import { DATA } from "./topics/data.js";
import { FORMATTING } from "./topics/formatting.js";
import { FRAMEWORKS } from "./topics/frameworks.js";
import { GIT } from "./topics/git.js";
import { INTERFACE } from "./topics/interface.js";
import { NAMING } from "./topics/naming.js";
import { PROSE } from "./topics/prose.js";
import { TESTING } from "./topics/testing.js";

/** Ways of writing and of working that exclude each other. */
export const DECISIONS: Record<string, Topic> = {
  ...ARCHITECTURE,
  ...COLLABORATION,
  ...CONSTRUCTS,
  ...DATA,
  ...FORMATTING,
  ...FRAMEWORKS,
  ...GIT,
  ...INTERFACE,
  ...NAMING,
  ...PROSE,
  ...TESTING,
};
