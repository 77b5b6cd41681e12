import { render } from 'preact';
import { connectToMain } from './link/connect.ts';
import { MainLink } from './link/main-link.ts';
import { App } from './ui/app.tsx';

render(<App link={new MainLink(connectToMain)} />, document.body);
