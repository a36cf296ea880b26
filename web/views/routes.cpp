#include "views/routes.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "coursework/coursework_view.hpp"
#include "lab/lab_view.hpp"
#include "views/editor_view.hpp"
#include "views/evolve_view.hpp"
#include "views/learn_view.hpp"
#include "views/play_view.hpp"

namespace evodoku {

std::vector<std::unique_ptr<View>> make_views() {
  std::vector<std::unique_ptr<View>> views;
  views.push_back(std::make_unique<EvolveView>());
  views.push_back(std::make_unique<PlayView>());
  views.push_back(std::make_unique<LearnView>());
  views.push_back(std::make_unique<LabView>());
  views.push_back(std::make_unique<EditorView>());
  views.push_back(std::make_unique<CourseworkView>());
  return views;
}

std::string address_of(const App& app) {
  return app.view().address(app) + app.classroom.link_suffix();
}

Failure open_link(App& app, std::string_view link, const std::string& key) {
  Result<std::vector<Parameter>> parameters = parse_fragment(link);
  if (!parameters) return parameters.error();
  std::string name = value_of(*parameters, "view");
  if (name.empty() && !value_of(*parameters, "entries").empty()) name = "play";
  const auto named = std::ranges::find(app.views(), name, &View::name);
  View& view = named == app.views().end() ? *app.views()[0] : **named;
  std::vector<std::string> warnings;
  if (!name.empty() && name != view.name())
    note_ignored({"There is no view called " + quote(name) + "."}, warnings);
  const std::size_t count = parameters->size();
  Result<Classroom> classroom = Classroom::take_from(*parameters, warnings);
  if (!classroom) return classroom.error();
  const Classroom classroom_before = std::exchange(app.classroom, std::move(*classroom));

  View& before = app.view();
  app.show(view);
  const std::string rest =
      parameters->size() == count ? std::string(link) : write_fragment(*parameters);
  if (Failure failure = view.reopen(app, key) ? std::nullopt : view.open(app, rest, warnings)) {
    app.show(before);
    app.classroom = classroom_before;
    return failure;
  }
  app.run_commands();
  app.tell_all(warnings);
  return std::nullopt;
}

void arrive(App& app, const host::Address& address, bool loading) {
  app.close_dialogs();
  app.importer.photo.reading = false;
  app.ui.forget();
  app.notice.reset();
  // What the user's desk held, beyond what a link says.
  const auto restore_home = [&] {
    app.home().is_demo |= address.is_demo;
    if (!app.classroom.locks("code")) app.home().code.take_up(address.code);
  };
  if (loading && !address.home.empty() && !open_link(app, address.home)) restore_home();
  const bool bare = address.fragment.size() <= 1;
  for (const auto& view : app.views()) {
    if (loading && bare && app.at_home()) view->resume(app);
  }
  const Failure failure = bare ? std::nullopt : open_link(app, address.fragment, address.key);
  app.run_commands();
  if (failure) return app.tell(failure->message, true);
  if (bare || !app.at_home()) return;
  restore_home();
  if (loading && address.is_demo) app.find_view<PlayView>().resume(app);
}

}  // namespace evodoku
