import {expect, test} from 'vitest';
import {importProblem} from '../scripts/check-layers.js';

test.each([
	['engine/game/game.ts', '../../host/host.ts', 'engine/ may not import host/'],
	['engine/refusal.ts', 'node:fs', 'engine/ must stay pure'],
	['storage/store.ts', '../server/ssh/server.ts', 'storage/ may not import server/'],
	['ui/app.tsx', '../engine/game/game.ts', 'a front end gets views, never the state of the game'],
	['unlisted/file.ts', '../engine/refusal.ts', 'unlisted/ may not import engine/'],
	['storage/worker/open-store.ts', '../server/admin-store.ts', undefined],
	['cli/startup/main.ts', '../../host/host.ts', undefined],
])('the linter on %s importing %s says: %s', (file, specifier, problem) => {
	expect(importProblem(file, specifier)).toBe(problem);
});
