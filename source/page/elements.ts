/** An element of page.html. */
export function element<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
	return document.getElementById(id) as Kind;
}

export function onSubmit(form: HTMLElement, action: () => void): void {
	form.addEventListener('submit', (event) => {
		event.preventDefault();
		action();
	});
}
