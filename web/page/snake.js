// The page of a pack that has no scripts.

import { connectChallenges } from './challenges.js';
import { startPage } from './main.js';

void startPage().then(connectChallenges);
