export interface CharacterEntry {
  readonly guid: number;
  readonly name: string;
  /** It waits to be deleted, and can't be played. */
  readonly deleting: boolean;
}

export interface LobbyScreen {
  readonly kind: 'characters';
  readonly server: string;
  readonly characters: readonly CharacterEntry[];
  readonly canCreate: boolean;
  readonly problem?: string;
}
