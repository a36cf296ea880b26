#include "dialogs/whole_files.hpp"

#include <cstddef>
#include <string>
#include <string_view>

#include "base/decode.hpp"
#include "base/text.hpp"
#include "coursework/coursework_view.hpp"
#include "panels/code_editor.hpp"
#include "views/routes.hpp"

namespace evodoku {
namespace {

bool is_marking(const App& app) {
  const auto& view = app.find_view<CourseworkView>();
  return &app.view() == &view && view.takes_hand_ins();
}

Failure open_code(App& app, const std::string& text) {
  if (app.classroom.locks("code")) return Error{"This link has locked the code."};
  if (text.size() > Script::kLongest) return Script(text).failure();
  app.show_home();
  app.home().inspection.look = "code";
  app.home().inspection.summoned = true;
  app.home().code.start_from(text);
  run_code(app);
  return std::nullopt;
}

}  // namespace

std::size_t longest_whole(const App& app, std::string_view name) {
  if (is_marking(app) || name.ends_with(kHandInEnding)) return kLongestRoster;
  return name.ends_with(".py") ? 3 * Script::kLongest : 0;
}

void import_whole(App& app, const std::string& name, const std::string& bytes) {
  if (is_marking(app)) return app.find_view<CourseworkView>().add_hand_ins(app, name, bytes);
  const Result<std::string> text = decoded_text(bytes);
  const Failure failure = !text                   ? text.error()
                          : name.ends_with(".py") ? open_code(app, *text)
                                                  : open_link(app, link_in(*text));
  if (failure) return app.tell(name + ": " + failure->message, true);
  app.close_dialogs();
  app.wants_history_entry = true;
}

}  // namespace evodoku
