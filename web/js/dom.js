/**
 * An element of shell.html.
 * @param {string} id
 */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {EventTarget | null} target
 * @returns {target is HTMLInputElement | HTMLTextAreaElement}
 */
export const isTextField = (target) => target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;

/**
 * A text field, or the code editor.
 * @param {EventTarget | null} target
 */
export const takesText = (target) => isTextField(target) || (target instanceof Element && target.closest('.code') !== null);

/**
 * Sets or, for null, removes an attribute. An unchanged one is left alone, as screen readers may
 * read a changed element out again.
 * @param {Element} element
 * @param {string} name
 * @param {string | number | boolean | null} value
 */
export function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/**
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
