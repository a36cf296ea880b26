#pragma once

#include "py/obj.h"

/// Runs a text as a module with these globals.
void run_source(qstr name, const char* source, mp_obj_dict_t* globals);

/// Imports the modules that this text names, so that an import inside a function costs nothing.
void preload_modules(const char* source);
