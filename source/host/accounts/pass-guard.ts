import {hasPassForm, possiblePasses} from '../../common/pass-form.ts';
import type {Storage} from '../../storage/storage.ts';

/** Whether showing a text to others on a server could give a pass away. */
export async function revealsPass(storage: Storage, text: string): Promise<boolean> {
	const candidates = possiblePasses(text);
	return hasPassForm(text) || (candidates.length > 0 && (await storage('isAnyAPass', candidates)));
}
