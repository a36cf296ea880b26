#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "app/app.hpp"

// Changing which instance of a problem is meant, by its keys.

namespace evodoku {

/// With one key changed. Keys that this makes pointless go, and so does a target that was meant for
/// the old instance.
Result<AnyProblem> with_key(const AnyProblem& problem, std::string_view key,
                            const std::string& value);

/// A control for each key of its kind. `on_change` may be called in a later frame.
void instance_form(App& app, ui::Column& column, const AnyProblem& problem,
                   const std::function<void(App&, const AnyProblem&)>& on_change);

/// For the user's own problem.
Dialog instance_dialog();

}  // namespace evodoku
