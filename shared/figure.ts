/** Rounded, with commas between its thousands. */
export function figure(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}
