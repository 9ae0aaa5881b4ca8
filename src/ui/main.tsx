import './theme.css';
import './parts/parts.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { openLibrary } from './library/storage.ts';
import { discardBlankTexts } from './library/trash.ts';
import { App } from './shell/App.tsx';
import { keepFocus } from './shell/focus.ts';

openLibrary();
discardBlankTexts();
keepFocus();

createRoot(document.getElementById('app') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
