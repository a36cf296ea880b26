#pragma once

#include "app/app.hpp"

// What a student sees of an assignment. The classroom must have a brief.

namespace evodoku {

/// The task, what it takes to pass, and the check against that.
void task_card(App& app, ui::Column& column, bool& unfolded);

/// Their name and answers, and then their work as a link or a file.
Dialog hand_in_dialog();

/// How far it has got, or what came of it. Returns the words once it has finished.
std::string show_marking(App& app, ui::Column& column, const Marking& marking,
                         const Coursework& work);

}  // namespace evodoku
