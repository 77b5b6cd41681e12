import { render } from 'preact';
import { connectToMain } from './link/connect.ts';
import { MainLink } from './link/main-link.ts';
import './ui/styles/base.css';
import './ui/kit/kit.css';
import { App } from './ui/app.tsx';
import { answerBugReports } from './ui/bug-report.tsx';
import { PageState } from './ui/page-state.ts';

const link = new MainLink(connectToMain);
const page = new PageState(link);
answerBugReports(link, page);
render(<App link={link} page={page} />, document.body);
