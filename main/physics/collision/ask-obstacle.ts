// Puts a question to one obstacle, by the rules of what it is, and notes a hit.

import { askCylinder } from './ask-cylinder.ts';
import { askHull } from './ask-hull.ts';
import { askSphere } from './ask-sphere.ts';
import { hasState } from './body.ts';
import type { Obstacle } from './obstacle.ts';
import { passageOf } from './passage.ts';
import { BLOCK, OVERLAP, type Answer, type Question } from './probe.ts';
import type { Trial } from './trial.ts';

/** The answer of its first part that has one. */
export function askParts(trial: Trial, obstacle: Obstacle, question: Question): Answer | undefined {
  const { owner } = obstacle;
  let graze: Answer | undefined;
  for (const part of obstacle.partsSeenFrom(trial.home)) {
    trial.effortLeft -= part.cost;
    if (trial.effortLeft < 0) return BLOCK;
    const answer =
      part.kind === 'hull'
        ? askHull(part.tree, trial, question, owner === 'building' && trial.indoors)
        : part.kind === 'cylinder'
          ? askCylinder(part, trial, question)
          : askSphere(part, trial, question, typeof owner !== 'string' && owner.kind !== 'thing');
    if (answer?.kind === 'graze') graze = answer;
    else if (answer) return answer;
  }
  return graze;
}

export function askObstacle(
  trial: Trial,
  obstacle: Obstacle,
  question: Question,
): Answer | undefined {
  const { owner } = obstacle;
  // Only walls and buildings push out a body that appears in them. It searches its way off others.
  if (question.kind === 'escape' && owner !== 'walls' && owner !== 'building') return undefined;
  if (typeof owner === 'string') return askParts(trial, obstacle, question);
  switch (passageOf(trial.collider, owner)) {
    case 'solid':
      return askParts(trial, obstacle, question);
    case 'ethereal':
      if (question.kind !== 'rise' && askParts(trial, obstacle, OVERLAP)) trial.noteHit(owner.id);
      return undefined;
    case 'ignored':
      return undefined;
  }
}

/** Call when an obstacle has stopped or turned the body. */
export function noteCollision(trial: Trial, { owner }: Obstacle, question: Question): void {
  if (question.kind === 'rise') return;
  trial.hitBuilding ||= owner === 'building';
  if (typeof owner !== 'string' && !hasState(owner, 'static')) trial.noteHit(owner.id);
  else if (trial.footing === 'none') trial.hitWorld = true;
}
