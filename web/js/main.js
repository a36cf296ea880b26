import { startApp } from './app.js';
import { crashed, explain } from './failure.js';

startApp().catch((error) => {
  explain(crashed(error));
  throw error;
});
