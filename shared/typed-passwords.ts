import { splitLine } from './ipc/chat.ts';

/**
 * ACE's @passwd, @accountcreate and @set-accountpassword, with or without @sudo, and their likely
 * misspellings. Without its sign, such a command is said aloud.
 */
const PASSWORD_COMMAND =
  /^\s*(?:[/@]+\s*(?:sudo\s+)?\S*(?:pass|pasw|pwd|psw|accountcreate|createaccount)\S*|(?:sudo\s+)?(?:passwd|accountcreate|set-accountpassword))\s+(\S.*)$/is;

/**
 * What a line gives to a password command. `/say @passwd …` reaches the server as one too, and the
 * same words may go astray to a channel or in a tell.
 */
export function passwordsIn(line: string): string | undefined {
  const { rest } = splitLine(line);
  const [given] = [line, rest, rest.slice(rest.indexOf(',') + 1)].flatMap(
    (words) => PASSWORD_COMMAND.exec(words)?.[1] ?? [],
  );
  return given?.trim();
}
