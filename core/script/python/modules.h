#pragma once

/// Imports the modules that this text names, so that an import inside a function costs nothing.
void preload_modules(const char* source);
