import type { Snapshot } from "../snapshot/snapshot.js";
import type { Agent, Survey } from "./agent.js";
import { aider } from "./models/aider.js";
import { amp } from "./models/amp.js";
import { antigravity } from "./models/antigravity.js";
import { augment } from "./models/augment.js";
import { claudeCode } from "./models/claude-code.js";
import { cline } from "./models/cline.js";
import { codex } from "./models/codex.js";
import { copilot } from "./models/copilot.js";
import { copilotCli } from "./models/copilot-cli.js";
import { cursor } from "./models/cursor.js";
import { devin } from "./models/devin.js";
import { devinCloud } from "./models/devin-cloud.js";
import { factory } from "./models/factory.js";
import { geminiCli } from "./models/gemini-cli.js";
import { goose } from "./models/goose.js";
import { jules } from "./models/jules.js";
import { junie } from "./models/junie.js";
import { kiloCode } from "./models/kilo-code.js";
import { kiro } from "./models/kiro.js";
import { ona } from "./models/ona.js";
import { opencode } from "./models/opencode.js";
import { qwenCode } from "./models/qwen-code.js";
import { rooCode } from "./models/roo-code.js";
import { warp } from "./models/warp.js";
import { windsurf } from "./models/windsurf.js";
import { zed } from "./models/zed.js";

export const AGENTS: readonly Agent[] = [
  claudeCode,
  codex,
  cursor,
  copilot,
  copilotCli,
  geminiCli,
  aider,
  opencode,
  qwenCode,
  windsurf,
  devin,
  devinCloud,
  antigravity,
  cline,
  rooCode,
  kiloCode,
  zed,
  junie,
  warp,
  goose,
  amp,
  factory,
  augment,
  kiro,
  jules,
  ona,
];

export function surveyOf(agent: Agent, snapshot: Snapshot): Survey {
  return snapshot.memo(`survey:${agent.id}`, () => agent.survey(snapshot));
}
