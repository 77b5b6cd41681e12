export function MarketPanels() {
  return null;
}
