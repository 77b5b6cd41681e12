export function FightingPanels() {
  return null;
}
