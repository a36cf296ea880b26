// The shapes that cross between C++ and JavaScript. See main.cpp and platform/to_js.cpp.

/** @typedef {{x: number, y: number, width: number, height: number}} Rect */

/**
 * Something drawn; see ui/node.hpp.
 * @typedef {object} UiNode
 * @property {string} id
 * @property {string} role
 * @property {string} label
 * @property {string} value
 * @property {string} help
 * @property {Rect} rect
 * @property {Rect} visible
 * @property {boolean} disabled
 * @property {boolean | null} on
 * @property {number} position
 * @property {string} spoken
 * @property {number} edition
 */

/**
 * @typedef {object} Display
 * @property {number} pixelWidth
 * @property {number} pixelHeight
 * @property {number} cssWidth
 * @property {boolean} dark
 * @property {boolean} reducedMotion
 * @property {boolean} coarsePointer
 */

/** @typedef {{home: string, key: string, code: string, demo: boolean}} Place What a history entry holds beside its fragment; see host::Address. */

/** @typedef {{width: number, height: number, data: Uint8Array}} Bitmap */

/**
 * What was read from a picture; see platform/scanner.cpp.
 * @typedef {object} Scan
 * @property {Bitmap} whole
 * @property {string} failure Empty if there is a puzzle.
 * @property {number[]} corners Those that were asked for, if any.
 * @property {{link: string, straightened: Bitmap, corners: number[]}[]} puzzles Each link is to a draft.
 */

/**
 * @typedef {object} Page
 * @property {() => boolean} open
 * @property {(display: Display, work: boolean) => boolean} frame
 * @property {() => boolean} settled
 * @property {() => UiNode[] | null} changedNodes
 * @property {() => UiNode[]} controls
 * @property {() => string[]} layers
 * @property {() => number} zoom
 * @property {() => string} takeFocusRequest
 * @property {() => Record<string, unknown>} state
 * @property {(id: string) => void} activate
 * @property {(key: string) => void} pressKey
 * @property {() => boolean} keyTaken
 * @property {(id: string, text: string) => void} edit
 * @property {(id: string, visible: boolean) => void} focus
 * @property {(fragment: string, place: Place) => void} navigate
 * @property {(message: string) => void} restored
 * @property {() => string} printable
 * @property {(name: string, size: number) => boolean} beginImport
 * @property {(bytes: Uint8Array) => boolean} feedImport
 * @property {() => void} finishImport
 * @property {(name: string) => number} longestWhole
 * @property {(name: string, bytes: Uint8Array) => void} importWhole
 * @property {(message: string) => void} abandonImport
 * @property {(name: string, size: number) => boolean} beginPhoto
 * @property {(scan: Scan) => void} finishPhoto
 * @property {(message: string) => void} refusePhoto
 * @property {(message: string) => void} complain
 * @property {(x: number, y: number, down: boolean, byTouch: boolean) => boolean} holdsScroll
 * @property {() => void} cancelPress
 * @property {() => void} restoreContext
 */

/**
 * @typedef {object} TrialRunner
 * @property {(trial: number) => string} advance
 */

/**
 * @typedef {object} Engine
 * @property {new (plan: string) => TrialRunner} TrialRunner
 * @property {new (folder: string) => TrialRunner} Marker
 * @property {(link: string) => string} respellPlan
 * @property {new (display: Display) => Page} Page
 * @property {(link: string, timeLimit: number) => Record<string, unknown> | null} solveNow
 * @property {(link: string, place: number) => string} runRacer
 * @property {(pixels: ImageData, weights: Uint8Array, corners: number[]) => Scan} scan
 * @property {(width: number, height: number) => string} refusalOfSize
 * @property {number} LONGEST_SIDE
 */

export {};
