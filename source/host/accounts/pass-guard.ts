import {hasPassForm, possiblePasses} from '../../common/pass-form.ts';
import type {ServerStorage} from '../../storage/storage.ts';

/** Whether showing a text to others on a server could give a pass away. */
export async function revealsPass(storage: ServerStorage, text: string): Promise<boolean> {
	const candidates = possiblePasses(text);
	return hasPassForm(text) || (candidates.length > 0 && (await storage.passes.isAnyAPass(candidates)));
}
