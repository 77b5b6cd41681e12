// The server's question. It can come in mid-fight or mid-sentence, so it never takes the keyboard.

import type { QuestionView } from '../../../shared/ipc/views/market.ts';
import { usePage } from '../kit/context.ts';
import { Panel } from '../kit/panel.tsx';
import { rove } from '../kit/rove.ts';

export function QuestionPanel({ question }: { question: QuestionView }) {
  const { link } = usePage();
  const { topic, context, title, text, waiting } = question;
  const answer = (accepted: boolean) => () =>
    link.send({ name: 'answer', topic, context, accepted });
  return (
    <Panel
      id="question"
      title="Question"
      heading={title}
      home={{ x: 0.5, y: 0.2, width: 23 }}
      onClose={answer(false)}
    >
      <p role="alert">{text}</p>
      <div class="actions" onKeyDown={rove}>
        {waiting > 0 && <span class="grow dim">{waiting} more to come</span>}
        <button onClick={answer(false)}>No</button>
        <button class="primary" onClick={answer(true)}>
          Yes
        </button>
      </div>
    </Panel>
  );
}
