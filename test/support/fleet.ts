export function rules(count) {
  return Array.from({ length: count }, (_, n) => `- Region ${n} settles through its own clearing account.\n`).join("");
}
