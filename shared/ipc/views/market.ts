/** The oldest of the server's yes-or-no questions. */
export interface QuestionView {
  readonly topic: number;
  readonly context: number;
  readonly title: string;
  readonly text: string;
  /** How many more are behind it. */
  readonly waiting: number;
}

export interface MarketViews {
  readonly question: QuestionView | null;
}

export const NO_MARKET_VIEWS: MarketViews = { question: null };
