import { startApp } from './app.js';
import { crashed, explain } from './failure.js';
import { serveTrials } from './worker.js';

if (typeof document === 'undefined') {
  serveTrials();
} else {
  startApp().catch((error) => {
    explain(crashed(error));
    throw error;
  });
}
