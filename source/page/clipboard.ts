import {element, showNotice} from './elements.ts';

/**
 * Copies from a field, since `navigator.clipboard` is missing over plain HTTP. If the browser refuses, the
 * field stays on show for the player to copy from.
 */
export function copy(text: string): void {
	const [dialog, field] = [element<HTMLDialogElement>('copying'), element<HTMLTextAreaElement>('copied')];
	field.value = text;
	dialog.showModal();
	field.select();
	if (document.execCommand('copy')) {
		dialog.close();
		showNotice('Copied.', 2);
	}
}
