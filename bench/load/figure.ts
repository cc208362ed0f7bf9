export interface Figure {
  label: string;
  value: number | string;
  target?: string;
  met?: boolean;
}

export function none(label: string, value: number): Figure {
  return { label, value, target: "must be 0", met: value === 0 };
}

export function atMost(label: string, value: number, most: number): Figure {
  return { label, value: Number(value.toFixed(2)), target: `at most ${most}`, met: value <= most };
}
