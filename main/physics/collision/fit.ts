// Puts one question to everything around a trial position, and acts on the answers.

import type { Vec3 } from '../../../shared/space/frame.ts';
import { askGround } from './ask-ground.ts';
import { askObstacle, noteCollision } from './ask-obstacle.ts';
import { eastOf, northOf, type Cell } from './cell.ts';
import type { Obstacle } from './obstacle.ts';
import { cellHolding, fixturesOf, overlapOf } from './overlap.ts';
import type { Answer, Deflection, Question } from './probe.ts';
import { slide, type Verdict } from './slide.ts';
import type { Trial } from './trial.ts';

/** One question, as it is put to one obstacle after another. */
export interface Inquiry {
  /** An `advance` that strikes something goes on as a `land`. */
  question: Question;
  struck?: Vec3 | undefined;
  graze?: Deflection | undefined;
  /** Tries to step onto whatever the foot has met. */
  readonly climb?: (trial: Trial) => boolean;
}

const LAND: Question = { kind: 'land' };

export function deflect(trial: Trial, inquiry: Inquiry, { kind, normal }: Deflection): Verdict {
  inquiry.graze = undefined;
  return kind === 'bump' && inquiry.climb?.(trial) ? 'clear' : slide(trial, normal);
}

function obey(trial: Trial, inquiry: Inquiry, answer: Answer): Verdict {
  switch (answer.kind) {
    case 'block':
      trial.impact = answer.normal ?? trial.impact;
      trial.contact = answer.contact ?? trial.contact;
      return 'blocked';
    case 'bump':
    case 'slide':
      return deflect(trial, inquiry, answer);
    case 'graze':
      inquiry.graze = answer.response;
      return 'clear';
    case 'strike':
      inquiry.question = LAND;
      inquiry.struck = answer.normal;
      trial.spare = 1;
      return 'moved';
    case 'touch':
      trial.contact = answer.contact;
      return 'clear';
    case 'rest':
      trial.shift(answer.shift);
      trial.spare = answer.spare;
      trial.contact = answer.contact;
      trial.floor = answer.floor ?? trial.floor;
      return 'moved';
    case 'push':
      trial.shift(answer.shift);
      return 'moved';
  }
}

function askEach(trial: Trial, inquiry: Inquiry, obstacles: readonly Obstacle[]): Verdict {
  trial.effortLeft -= obstacles.length;
  const { home, foot, reachM } = trial;
  for (const obstacle of obstacles) {
    const { landblock } = obstacle;
    const nearM = obstacle.radiusM + reachM;
    const xM = obstacle.xM - foot.centre[0] + (landblock === home ? 0 : eastOf(landblock, home));
    if (!(Math.abs(xM) < nearM)) continue;
    const yM = obstacle.yM - foot.centre[1] + northOf(landblock, home);
    if (!(xM * xM + yM * yM + (obstacle.zM - foot.centre[2]) ** 2 < nearM * nearM)) continue;

    const { question } = inquiry;
    const answer = askObstacle(trial, obstacle, question);
    const verdict = answer ? obey(trial, inquiry, answer) : 'clear';
    if (verdict === 'clear') continue;
    noteCollision(trial, obstacle, question);
    return verdict;
  }
  return trial.effortLeft < 0 ? 'blocked' : 'clear';
}

function askCell(trial: Trial, inquiry: Inquiry, cell: Cell): Verdict {
  const { question } = inquiry;
  const ground = cell.kind === 'land' ? askGround(cell, trial.home, trial, question) : undefined;
  if (ground) {
    if (trial.footing === 'none' && question.kind !== 'rise' && ground.kind !== 'block') {
      trial.hitWorld = true;
      if ('contact' in ground) trial.impact = ground.contact.normal;
    }
    const verdict = obey(trial, inquiry, ground);
    if (verdict !== 'clear') return verdict;
  }
  const verdict = askEach(trial, inquiry, fixturesOf(trial.atlas, cell));
  return verdict === 'clear' ? askEach(trial, inquiry, cell.occupants) : verdict;
}

/** Asks the body's own cell up to `tries` times, then the others once, then finds its cell. */
export function fitOnce(trial: Trial, inquiry: Inquiry, tries: number): Verdict {
  let verdict: Verdict = 'moved';
  for (let left = tries; left > 0 && verdict === 'moved'; left--) {
    verdict = askCell(trial, inquiry, trial.cell);
  }
  if (verdict !== 'clear') return verdict;

  const { atlas, home, cell: own, origin } = trial;
  const overlap = overlapOf(atlas, home, own, trial.spheres);
  trial.indoors = overlap.indoors;
  trial.unloaded ??= overlap.unloaded;
  if (trial.unloaded !== undefined) return 'blocked';
  for (const cell of overlap.cells) {
    if (cell !== own) verdict = askCell(trial, inquiry, cell);
    if (verdict !== 'clear') return verdict;
  }
  // A climb has found the cell of the place that it ended in.
  if (trial.origin !== origin) return 'clear';
  const holder = cellHolding(overlap.cells, home, trial.foot.centre);
  if (holder) trial.cell = holder;
  // The void bears no weight, but nothing may enter it.
  return holder || inquiry.question.kind === 'support' ? 'clear' : 'blocked';
}

/** Retail's numbers of tries decide which corners and stairs can be passed. */
export function fit(trial: Trial, question: Question, tries: number): Verdict {
  const inquiry = { question };
  let verdict: Verdict = 'moved';
  for (let left = tries; left > 0 && verdict === 'moved'; left--) {
    verdict = fitOnce(trial, inquiry, tries);
  }
  return verdict;
}
