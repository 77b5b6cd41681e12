// What a tester is told of a bug report.

const PRIVACY =
  'It holds your chat and the names of those near you, but no password. Nothing was uploaded';

export const README = `An acdream bug report. ${PRIVACY}.

To see what happened: acdream replay THIS.zip
`;

export const describeSaved = (path: string) =>
  `The bug report is saved as ${path}. ${PRIVACY}: send it yourself if you are happy to.`;

export const describeCrash = (launch: string) =>
  `acdream did not end cleanly last time. "acdream bugreport ${launch}" saves a report of that run, with its chat inside; nothing is uploaded.`;
