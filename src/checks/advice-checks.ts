import type { Check } from "./check.js";
import { hiddenText } from "./hidden-text.js";
import { secret } from "./secret.js";

export const ADVICE_CHECKS: Check[] = [hiddenText, secret];
