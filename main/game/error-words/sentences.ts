/** By error code. A `%` stands for the name or text that the server sends with it. */
export type Sentences = Readonly<Record<number, string>>;
