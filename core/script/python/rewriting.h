#pragma once

/// The same program without what MicroPython's lexer lacks or gets wrong. Lines keep their numbers.
/// - An f-string becomes calls of __field__().
/// - A private name in a class gets the class's name in front.
/// - The / among a function's parameters goes.
const char* rewritten(const char* source);
