// The code editor. It is a bundle of its own, which code_box.js runs when an editor is first shown.
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { pythonLanguage } from '@codemirror/lang-python';
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { Compartment, EditorState } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';

/**
 * @param {HTMLElement} parent
 * @param {(text: string) => void} onEdit
 * @returns {(node: import('./types.js').UiNode, textChanged: boolean) => void} Brings it up to date.
 */
export function mountEditor(parent, onEdit) {
  const varying = new Compartment();
  let shown = '';
  let updating = false;
  let editionShown = -1;
  const base = [
    pythonLanguage,
    syntaxHighlighting(classHighlighter),
    indentUnit.of('    '),
    indentOnInput(),
    bracketMatching(),
    lineNumbers(),
    history(),
    // That key runs the code.
    keymap.of([...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'), ...historyKeymap, indentWithTab]),
    varying.of([]),
    EditorView.updateListener.of(({ docChanged, state }) => docChanged && !updating && queueMicrotask(() => onEdit(state.doc.toString()))),
  ];
  const view = new EditorView({ parent });

  return ({ label, value, help, position, disabled, edition }, textChanged) => {
    updating = true;
    if (edition !== editionShown) {
      view.setState(EditorState.create({ doc: value, extensions: base }));
      [editionShown, shown] = [edition, ''];
    }
    if (textChanged && value !== view.state.doc.toString()) {
      const grew = view.state.doc.length > 0 && value.includes(view.state.doc.toString().trim());
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: value } });
      view.dispatch({ selection: { anchor: grew ? view.state.doc.length : 0 }, scrollIntoView: true });
    }
    const wanted = JSON.stringify([label, position, disabled]);
    if (shown !== wanted) {
      const fault = position >= 1 && position <= view.state.doc.lines ? [view.state.doc.line(position).from] : [];
      const extensions = [
        placeholder(help),
        EditorState.readOnly.of(disabled),
        EditorView.contentAttributes.of({ 'aria-label': label, 'aria-description': 'Escape and then Tab leaves the editor.', tabindex: '0' }),
        EditorView.decorations.of(({ state }) => Decoration.set(fault.filter((at) => at <= state.doc.length).map((at) => Decoration.line({ class: 'faulty' }).range(at)))),
      ];
      view.dispatch({ effects: [varying.reconfigure(extensions), ...fault.map((at) => EditorView.scrollIntoView(at))] });
    }
    [shown, updating] = [wanted, false];
  };
}
