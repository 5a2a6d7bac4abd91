// Written out here, and not taken from puzzle/, because the menu loads this file.

import * as z from 'zod/mini';
import {whole} from '../../common/schemas.ts';

export const puzzleLevel = (): z.ZodMiniType<'easy' | 'medium' | 'hard' | 'expert'> =>
	z.enum(['easy', 'medium', 'hard', 'expert']);

export const puzzleSize = (): z.ZodMiniType<{readonly rows: number; readonly columns: number}> =>
	z.strictObject({rows: whole(), columns: whole()});
