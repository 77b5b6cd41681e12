import { render } from 'preact';
import { connectToMain } from './link/connect.ts';
import { MainLink } from './link/main-link.ts';
import './ui/styles/base.css';
import './ui/kit/kit.css';
import { App } from './ui/app.tsx';
import { answerBugReports } from './ui/bug-report.tsx';
import { answerFullscreenKey } from './ui/fullscreen.ts';
import { PageState } from './ui/page-state.ts';
import { answerPictures } from './ui/pictures.ts';

const link = new MainLink(connectToMain);
const page = new PageState(link);
answerBugReports(link, page);
answerPictures(link, page);
answerFullscreenKey();
render(<App link={link} page={page} />, document.body);
