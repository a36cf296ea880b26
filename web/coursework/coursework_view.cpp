#include "coursework/coursework_view.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/navigation.hpp"
#include "base/text.hpp"
#include "platform/host.hpp"
#include "ui/buttons.hpp"
#include "ui/scroll.hpp"
#include "ui/text.hpp"

namespace evodoku {

using namespace ui;

void open_beside(App& app, const std::string& link) {
  if (host::page_address().empty())
    return app.tell(
        "This copy of the page has no address, so it cannot open another tab. Paste the link into "
        "any Evodoku.",
        true);
  host::open_tab(host::page_address() + link);
}

void CourseworkView::draw(App& app, const Rect& area) {
  Ui& ui = app.ui;
  // Evolve's run would take a core from the workers.
  if (app.session().is_playing()) app.send(command::Pause{});
  follow_storage(app);
  if (folder && marking && markers.follow(*folder)) save(app);
  const Rect page = area.centred(std::min(area.w - (ui.narrow() ? 24 : 48), 1100.0F), area.h);
  scroll_area(ui,
              !folder   ? "assignments"
              : marking ? "marks"
                        : "setting",
              page, [&](Column& column) {
                column.gap(ui.narrow() ? 12 : 20);
                if (!folder) return assignment_list(app, *this, column);
                Rect row = column.row(ui.control() + 4, 12);
                if (button(ui, row.cut_left(row.h, 10),
                           {.label = "All assignments", .icon = Icon::left, .icon_only = true}))
                  ui.defer([&app, this] { show(app, "", false); });
                if (const std::optional<int> picked = segments(ui, row.cut_right(150, 8), "Job",
                                                               {"Set", "Mark"}, marking ? 1 : 0))
                  ui.defer([&app, this, picked] { show(app, std::string(key_), picked == 1); });
                const std::string& title = folder->assignment.title;
                heading(ui, row, title.empty() ? "An assignment" : title,
                        ui.narrow() ? Type::heading : Type::title);
                (marking ? mark_table : assignment_form)(app, *this, column);
                column.gap(12);
              });
}

std::string CourseworkView::address(const App& /*app*/) const {
  std::vector<Parameter> keys = {{"v", std::to_string(kLinkVersion)}, {"view", "coursework"}};
  if (folder) keys.push_back({marking ? "mark" : "set", key_.substr(kAssignmentKeys.size())});
  return write_fragment(keys);
}

Failure CourseworkView::open(App& app, std::string_view link, std::vector<std::string>& warnings) {
  const Result<std::vector<Parameter>> keys = parse_fragment(link);
  if (!keys) return keys.error();
  const std::string to_mark = value_of(*keys, "mark");
  const std::string id = to_mark.empty() ? value_of(*keys, "set") : to_mark;
  show(app, id.empty() ? "" : std::string(kAssignmentKeys) + id, !to_mark.empty());
  app.wants_history_entry = false;
  if (!id.empty() && !folder)
    warnings.emplace_back(
        "That assignment is not kept in this browser. What students need is the link under Set.");
  return std::nullopt;
}

void CourseworkView::show(App& app, const std::string& key, bool to_mark) {
  key_ = key;
  stored_.clear();
  folder.reset();
  marking = to_mark;
  if (!key.empty()) folder = Folder{{app.home().session.plan()}};
  follow_storage(app);
  app.wants_history_entry = true;
  app.ui.redraw();
}

/// Another tab may have changed it, or deleted it.
void CourseworkView::follow_storage(App& app) {
  if (!folder) return;
  const std::string now = host::recall(key_);
  if (std::exchange(stored_, now) == now && !now.empty()) return;
  Result<Folder> found = parse_folder(now);
  folder = found ? std::optional(std::move(*found)) : std::nullopt;
  ++starter_edition;
  if (!found && !now.empty()) app.tell(found.error().message, true);
}

void CourseworkView::begin(App& app, Coursework assignment, bool to_mark, std::string answer) {
  key_ = std::string(kAssignmentKeys) + std::to_string(static_cast<std::uint64_t>(host::date()));
  while (!host::recall(key_).empty()) key_ += '0';
  folder = Folder{std::move(assignment), 1000 * another_seed(0), {}, std::move(answer)};
  ++starter_edition;
  marking = to_mark;
  save(app);
  app.show(*this);
  app.wants_history_entry = true;
}

void CourseworkView::begin_from_evolve(App& app) {
  Result<Coursework> work = coursework_from(app.home().session.fresh_spec());
  if (!work) return app.tell(work.error().message, true);
  work->title = app.home().title;
  app.close_dialogs();
  const bool has_answer = !work->classroom.brief()->parts.empty();
  begin(app, std::move(*work), false, has_answer ? std::string(app.home().code_of_run()) : "");
}

void CourseworkView::save(App& app) {
  const bool warned = host::is_refused(key_);
  host::remember(key_, stored_ = write_folder(*folder));
  if (!warned && host::is_refused(key_))
    app.tell("The browser will not save this. Keep the assignment's link, and export any marks.",
             true);
  app.ui.redraw();
}

void CourseworkView::add_hand_ins(App& app, const std::string& file, const std::string& bytes) {
  const std::vector<SheetRow> rows = rows_in(bytes, file, folder->assignment);
  // A text that was pasted by mistake needs no row.
  if (file.empty() && rows[0].mark)
    return app.tell("The pasted text was not added. " + rows[0].mark->remark, true);
  const Result<int> added = evodoku::add_hand_ins(*folder, rows);
  if (!added) return app.tell(added.error().message, true);
  if (*added == 0)
    return app.tell(rows.size() == 1 ? "That hand-in is in the table already."
                                     : "Those hand-ins are in the table already.");
  app.notice.reset();
  save(app);
}

}  // namespace evodoku
