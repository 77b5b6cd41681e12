export function CharacterPanels() {
  return null;
}
