/** Why a client's session ended, each with a sentence for the player. */
export const CLOSE_REASONS = {
  'no-answer': 'The server did not answer; check its address and port, and that it is running.',
  'handshake-stalled':
    'The server answered but the login never finished; a firewall may block its second UDP port.',
  refused: 'The server refused the login.',
  silent: 'The connection was lost: the server stopped answering.',
  'server-disconnected': 'The server ended the connection.',
  'lost-data': 'The connection was lost: the server never resent something that went missing.',
  overflow: 'The connection was lost: too much data was waiting on it.',
  disconnected: 'You disconnected.',
} as const;

export type CloseReason = keyof typeof CLOSE_REASONS;
