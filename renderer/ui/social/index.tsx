export function SocialPanels() {
  return null;
}
